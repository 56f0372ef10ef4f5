"""What is in the box, and how the table's options change that."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache

from games.engine.box import Box, dive_dice
from games.engine.effects import (
    Appears,
    Effect,
    Erupts,
    RaisesShip,
    Repels,
    Ride,
    Summons,
    Whirlpool,
)
from games.engine.hexes import AROUND, BoardMap, Hex, marked
from games.engine.pieces import DOLPHIN, SHIP, STARFISH, Creature, Roll, Tile
from games.engine.species import Species, ToShips, ToSwimmers

LONGER_GAMES = frozenset(["until_last_explorer", "until_last_tile"])


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class SurviveBox(Box):
    starting_creatures: tuple[Creature, ...]
    values: Mapping[int, tuple[int, ...]]
    """What one colour's explorers are worth, by the number of players."""
    ships: Mapping[int, tuple[int, ...]]
    """How many each colour launches, in seat order, by the number of players."""
    roomy_tiles: frozenset[Hex] = frozenset()
    """The hexes that take two explorers at set-up."""

    def launches(self, colours: tuple[tuple[str, ...], ...]) -> list[int]:
        """How many ships each seat launches, given each seat's colours."""
        return [n * len(own) for n, own in zip(self.ships[len(colours)], colours, strict=True)]


# `#` a tile, `o` a landing hex, `O` one with a serpent, `S` the lagoon and its serpent.
_CHART = """
    A      . . . . . . .
    B   O . . . . . . . . o
    C  o . . . . . . . . . O
    D   . . . # # # # . . .
    E  . . . # # # # # . . .
    F . . # # # # # # # # . .
    G  . . # # # S # # # . .
    H . . # # # # # # # # . .
    I  . . . # # # # # . . .
    J   . . . # # # # . . .
    K  O . . . . . . . . . o
    L   o . . . . . . . . O
    M      . . . . . . .
"""
BOARD = BoardMap(island=marked(_CHART, "#"), landings=marked(_CHART, "oO"))


def tiles_surrounded_by(symbols: str) -> frozenset[Hex]:
    """The island's hexes whose every neighbour the chart draws with one of these symbols."""
    around = set(marked(_CHART, symbols))
    return frozenset(hex for hex in BOARD.island if around.issuperset(AROUND[hex]))


_TERRAINS = ("beach", "forest", "mountain")

_BACKS: Mapping[str, tuple[Effect, tuple[int, int, int]]] = {
    # back: what it does, and how many beaches, forests and mountains hide it
    "shark": (Appears("shark"), (3, 2, 1)),
    "whale": (Appears("whale"), (3, 2, 0)),
    "ship": (RaisesShip(), (1, 3, 0)),
    "whirlpool": (Whirlpool(), (0, 2, 4)),
    "volcano": (Erupts(), (0, 0, 1)),
    "dolphin": (Ride("swimmer", hexes=3), (3, 1, 0)),
    "wind": (Ride("ship", hexes=3), (2, 0, 0)),
    "move-serpent": (Summons("serpent"), (1, 1, 0)),
    "move-shark": (Summons("shark"), (1, 1, 0)),
    "move-whale": (Summons("whale"), (1, 1, 0)),
    "cancel-shark": (Repels("shark"), (1, 1, 1)),
    "cancel-whale": (Repels("whale"), (0, 2, 1)),
}
_TILES = tuple(
    Tile(terrain, back)
    for back, (_effect, counts) in _BACKS.items()
    for terrain, count in zip(_TERRAINS, counts, strict=True)
    for _ in range(count)
)

_SPECIES = {
    "serpent": Species(reach=1, swimmers=ToSwimmers.EATS, ships=ToShips.SWALLOWS_MANNED),
    "shark": Species(reach=2, swimmers=ToSwimmers.EATS),
    "whale": Species(reach=3, ships=ToShips.TIPS),
}


def creature_die(species: Mapping[str, Species]) -> tuple[Roll, ...]:
    """It shows each creature that has a reach of its own, twice."""
    faces = [Roll(kind, kind, each.reach) for kind, each in species.items() if each.reach]
    return tuple(face for face in faces for _ in range(2))


STANDARD = SurviveBox(
    board=BOARD,
    terrains=_TERRAINS,
    heaps=((BOARD.island, _TILES),),
    effects={back: effect for back, (effect, _counts) in _BACKS.items()},
    species=_SPECIES,
    rolls=creature_die(_SPECIES),
    starting_creatures=tuple(Creature("serpent", hex) for hex in marked(_CHART, "OS")),
    values={
        **dict.fromkeys([2, 3, 4], (1, 1, 1, 2, 2, 3, 3, 4, 5, 6)),
        5: (1, 1, 2, 2, 3, 4, 5, 6),
        6: (1, 1, 2, 3, 4, 5, 6),
    },
    ships={2: (2, 2), 3: (2, 2, 2), 4: (2, 2, 2, 2), 5: (1, 1, 2, 2, 2), 6: (1, 1, 1, 1, 2, 2)},
)


@cache
def with_options(box: SurviveBox, options: frozenset[str], inland: frozenset[Hex]) -> SurviveBox:
    """`inland` are the tiles that take two explorers on a crowded island."""
    if "serpents_survive_whirlpools" in options:
        box = replace(box, effects={**box.effects, "whirlpool": Whirlpool(spares=("serpent",))})
    if not LONGER_GAMES.isdisjoint(options):
        box = replace(box, effects={**box.effects, "volcano": box.effects["whirlpool"]})
    if "crowded_island" in options:
        box = replace(box, roomy_tiles=inland)
    if "all_equal" in options:
        box = replace(box, values={n: (1,) * len(values) for n, values in box.values.items()})
    if "dolphins_and_dive_dice" in options:
        box = replace(
            box,
            effects={**box.effects, "dolphin": Appears(DOLPHIN)},
            species={**box.species, DOLPHIN: Species(swimmers=ToSwimmers.PROTECTS)},
            rolls=dive_dice([*box.steerable, DOLPHIN, SHIP, STARFISH]),
        )
    return box
