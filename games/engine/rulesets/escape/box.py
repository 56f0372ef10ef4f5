"""What is in the box. No source confirms the parts that are marked as reconstructed."""

from games.engine.hexes import BoardMap, marked
from games.engine.pieces import Roll, Tile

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
BOARD = BoardMap(island=marked(_CHART, "rlcA"), landings=marked(_CHART, "o"))
STARTING_SHIPS = {2: marked(_CHART, "s"), 3: marked(_CHART, "st"), 4: marked(_CHART, "st")}

TERRAINS = ("rock", "land", "citadel", "acropolis")
"""In the order of sinking."""

# Reconstructed from the number of creatures and ships in the box.
_SYMBOLS = ("shark", "octopus", "monster", "dolphin", "ship", "whirlpool")
RINGS = (
    (marked(_CHART, "r"), [Tile("rock", symbol) for symbol in _SYMBOLS * 3]),
    (marked(_CHART, "l"), [Tile("land", symbol) for symbol in _SYMBOLS * 2]),
    (marked(_CHART, "c"), [Tile("citadel", symbol) for symbol in _SYMBOLS]),
    (marked(_CHART, "A"), [Tile("acropolis", "whirlpool")]),
)
TILES = tuple(tile for _, ring in RINGS for tile in ring)

_CREATURE_DIE = ("shark", "octopus", "monster", "dolphin")
_NUMBER_DIE = (1, 1, 2, 2, 3, None)  # Reconstructed. None is the dive.
DICE = tuple(
    Roll(f"{creature} {number or 'dive'}", creature, reach=number or 1, dive=number is None)
    for creature in _CREATURE_DIE
    for number in _NUMBER_DIE
)

ATLANTEANS = 12
TILE_ROOM = 3
