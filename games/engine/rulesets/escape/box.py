"""What is in the box. No source confirms the parts that are marked as reconstructed."""

from collections.abc import Mapping
from dataclasses import dataclass

from games.engine.box import Box, dive_dice
from games.engine.effects import Appears, RaisesShip, Whirlpool
from games.engine.hexes import BoardMap, Hex, marked
from games.engine.pieces import Tile
from games.engine.species import Species, ToShips, ToSwimmers


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class EscapeBox(Box):
    effects: Mapping[str, Appears | RaisesShip | Whirlpool]
    """Every symbol acts at once."""
    starting_ships: Mapping[int, tuple[Hex, ...]]
    """By the number of players."""
    atlanteans: int
    tile_room: int


# `A` the Acropolis, `c` citadel, `l` land, `r` rock, `o` a red space, `s` a starting ship, `t` one
# more for three or four players. Reconstructed: the outline, and the places of `o`, `s` and `t`.
_CHART = """
    A      . . . . . . .
    B   o . . . . . . . . o
    C  . . . . . t . . . . .
    D   . . . r r r r . . .
    E  . . . r l l l r . . .
    F . . . r l c c l r . . .
    G  . s r l c A c l r s .
    H . . . r l c c l r . . .
    I  . . . r l l l r . . .
    J   . . . r r r r . . .
    K  . . . . . t . . . . .
    L   o . . . . . . . . o
    M      . . . . . . .
"""

_SYMBOLS: Mapping[str, Appears | RaisesShip | Whirlpool] = {
    "shark": Appears("shark"),
    "octopus": Appears("octopus"),
    "monster": Appears("monster"),
    "dolphin": Appears("dolphin"),
    "ship": RaisesShip(),
    "whirlpool": Whirlpool(takes_land=True),
}


def _ring(mark: str, terrain: str, copies: int) -> tuple[tuple[Hex, ...], tuple[Tile, ...]]:
    return marked(_CHART, mark), tuple(Tile(terrain, symbol) for symbol in _SYMBOLS) * copies


BOX = EscapeBox(
    board=BoardMap(island=marked(_CHART, "rlcA"), landings=marked(_CHART, "o")),
    terrains=("rock", "land", "citadel", "acropolis"),
    # Reconstructed from the number of creatures and ships in the box.
    heaps=(
        _ring("r", "rock", copies=3),
        _ring("l", "land", copies=2),
        _ring("c", "citadel", copies=1),
        (marked(_CHART, "A"), (Tile("acropolis", "whirlpool"),)),
    ),
    effects=_SYMBOLS,
    species={
        "monster": Species(swimmers=ToSwimmers.EATS, ships=ToShips.SWALLOWS_ANY),
        "shark": Species(swimmers=ToSwimmers.EATS),
        "octopus": Species(ships=ToShips.TIPS),
        "dolphin": Species(swimmers=ToSwimmers.PROTECTS),
    },
    # Reconstructed: the numbers on the second die.
    rolls=dive_dice(["shark", "octopus", "monster", "dolphin"]),
    dives_attack=True,
    starting_ships={2: marked(_CHART, "s"), 3: marked(_CHART, "st"), 4: marked(_CHART, "st")},
    atlanteans=12,
    tile_room=3,
)
