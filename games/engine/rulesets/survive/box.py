"""What is in the box."""

from games.engine.hexes import BoardMap, marked
from games.engine.pieces import Creature, Roll, Tile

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
SERPENTS = tuple(Creature("serpent", hex) for hex in marked(_CHART, "OS"))

TERRAINS = ("beach", "forest", "mountain")
"""In the order of sinking."""

_BACKS = {
    # back: how many beaches, forests and mountains hide it
    "shark": (3, 2, 1),
    "whale": (3, 2, 0),
    "ship": (1, 3, 0),
    "whirlpool": (0, 2, 4),
    "volcano": (0, 0, 1),
    "dolphin": (3, 1, 0),
    "wind": (2, 0, 0),
    "move-serpent": (1, 1, 0),
    "move-shark": (1, 1, 0),
    "move-whale": (1, 1, 0),
    "cancel-shark": (1, 1, 1),
    "cancel-whale": (0, 2, 1),
}
TILES = tuple(
    Tile(terrain, back)
    for back, counts in _BACKS.items()
    for terrain, count in zip(TERRAINS, counts, strict=True)
    for _ in range(count)
)

RIDES = ("dolphin", "wind")
SUMMONS = {"move-serpent": "serpent", "move-shark": "shark", "move-whale": "whale"}
CANCELS = {"shark": "cancel-shark", "whale": "cancel-whale"}
HAND_BACKS = frozenset([*RIDES, *SUMMONS, *CANCELS.values()])
RIDE_LENGTH = 3

_REACH = {"serpent": 1, "shark": 2, "whale": 3}
DIE = tuple(Roll(creature, creature, reach) for creature, reach in _REACH.items() for _ in range(2))

_USUAL_VALUES = (1, 1, 1, 2, 2, 3, 3, 4, 5, 6)
_FEWER_VALUES = {5: (1, 1, 2, 2, 3, 4, 5, 6), 6: (1, 1, 2, 3, 4, 5, 6)}
_FEWER_SHIPS = {5: (1, 1, 2, 2, 2), 6: (1, 1, 1, 1, 2, 2)}


def values_of_a_colour(players: int, options: frozenset[str]) -> tuple[int, ...]:
    values = _FEWER_VALUES.get(players, _USUAL_VALUES)
    return (1,) * len(values) if "all_equal" in options else values


def ships_to_launch(colours: tuple[tuple[str, ...], ...]) -> tuple[int, ...]:
    """For each seat."""
    return _FEWER_SHIPS.get(len(colours), tuple(2 * len(own) for own in colours))
