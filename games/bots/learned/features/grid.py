"""The board as one flat row of cells, on which a neighbour is always the same distance away."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from games.bots.learned.features.compiling import inner
from games.engine.hexes import COORDINATES, HEXES, Hex, distance

Array = NDArray[Any]

_ROW = 25
"""In half hexes. It leaves a cell between one row and the next, so no neighbour wraps round."""
_LEFT, _RIGHT = _ROW // 2, _ROW // 2 + 1
STEPS = np.array([1, -1, _LEFT, -_LEFT, _RIGHT, -_RIGHT])
"""From a cell to its six neighbours."""

CELL: dict[Hex, int] = {
    hex: (column + row * _ROW) // 2 + _RIGHT for hex, (column, row) in COORDINATES.items()
}
SIZE = 192
FAR = 120
"""Twice this still fits in a byte."""

_CELLS = list(CELL.values())
ON_BOARD = np.isin(np.arange(SIZE), _CELLS)
GAPS = np.full((SIZE, SIZE), 30, np.uint8)
"""How many steps lie between two cells, whatever is in the way."""
GAPS[np.ix_(_CELLS, _CELLS)] = [[distance(one, other) for other in HEXES] for one in HEXES]


@inner
def spread(costs: Array, tolls: Array, steps: int) -> None:
    """Lowers each cost to that of the cheapest way, of so many steps, to a cell that has one.

    Both are bytes up to `FAR`, for one board or several end to end. Each cell on a way costs its
    toll.
    """
    least = np.empty(len(costs) - 2 * _RIGHT, np.uint8)
    for _ in range(steps):
        # Counted from the first neighbour, since the compiler vectorises no index that may be < 0.
        for n in range(len(least)):
            above, below = min(costs[n], costs[n + 1]), min(costs[n + _ROW], costs[n + _ROW + 1])
            least[n] = min(above, below, costs[n + _LEFT], costs[n + _RIGHT + 1])
        for n in range(len(least)):
            costs[n + _RIGHT] = min(costs[n + _RIGHT], np.uint8(least[n] + tolls[n + _RIGHT]))


@inner
def least_around(costs: Array, cell: int) -> int:
    least = FAR
    for step in STEPS:
        least = min(least, int(costs[cell + step]))
    return least
