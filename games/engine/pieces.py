"""The things in the box."""

from collections.abc import Mapping
from functools import cache
from sys import intern
from typing import NamedTuple

from games.engine.hexes import Hex

Seat = int
"""Seats count from 1."""

Explorer = str
"""A colour and the order of placing, such as ``"red1"``. Escape's Atlanteans are explorers too."""

COLOURS = ("red", "blue", "green", "yellow", "white", "orange")
SHIP_ROOM = 3

DOLPHIN, SHIP, STARFISH = "dolphin", "ship", "starfish"
"""The faces of a die that have rules of their own. A starfish stands for any other face."""

COLOUR_OF: Mapping[Explorer, str] = {
    intern(f"{colour}{number}"): colour for colour in COLOURS for number in range(1, 100)
}
_COLOUR_INDEX = {explorer: COLOURS.index(colour) for explorer, colour in COLOUR_OF.items()}


def owner(explorer: Explorer, players: int) -> Seat:
    """Colours are dealt round the table, so a second colour falls to the same seat as a first."""
    return _COLOUR_INDEX[explorer] % players + 1


@cache
def explorers_in(colours: tuple[str, ...]) -> frozenset[Explorer]:
    return frozenset(explorer for explorer, colour in COLOUR_OF.items() if colour in colours)


def number_of(explorer: Explorer) -> int:
    return int(explorer.removeprefix(COLOUR_OF[explorer]))


class Tile(NamedTuple):
    terrain: str
    back: str

    def __str__(self) -> str:
        return f"{self.terrain} {self.back}"


Layout = Mapping[Hex, Tile]


class Creature(NamedTuple):
    kind: str
    hex: Hex

    def __str__(self) -> str:
        return f"{self.kind} {self.hex}"


class Roll(NamedTuple):
    """One way that the dice can fall: `face` as a record spells it, and what that allows."""

    face: str
    creature: str
    """Or a ship, or the starfish."""
    reach: int
    dive: bool = False
