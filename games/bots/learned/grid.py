"""The board as one flat row of cells, so that NumPy can work on many boards at once."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from games.engine.hexes import COORDINATES, HEXES, Hex, distance

Array = NDArray[Any]

_ROW = 25
"""In half hexes. It leaves a cell between one row and the next, so no neighbour wraps round."""
_DOWN_LEFT, _DOWN_RIGHT = _ROW // 2, _ROW // 2 + 1
STEPS = np.array([1, -1, _DOWN_LEFT, -_DOWN_LEFT, _DOWN_RIGHT, -_DOWN_RIGHT])
"""From a cell to its six neighbours."""

NOWHERE = 0
"""The cell of a piece that is not on the board."""
CELL: dict[Hex | None, int] = {None: NOWHERE} | {
    hex: (column + row * _ROW) // 2 + _DOWN_RIGHT for hex, (column, row) in COORDINATES.items()
}
SIZE = max(CELL.values()) + _DOWN_RIGHT + 1
FAR = 120
"""Twice this still fits in a byte."""

_CELLS = [CELL[hex] for hex in HEXES]
ON_BOARD = np.isin(np.arange(SIZE), _CELLS)
GAPS = np.full((SIZE, SIZE), 30, np.float32)
"""How many steps lie between two cells, whatever is in the way."""
GAPS[np.ix_(_CELLS, _CELLS)] = [[distance(one, other) for other in HEXES] for one in HEXES]
ADJACENT = (GAPS == 1).astype(np.float32)


def spread(costs: Array, tolls: Array, steps: int) -> Array:
    """The cheapest way, of at most so many steps, from every cell to one that has a cost already.

    Both are bytes up to `FAR`, with cells along the first axis. Leaving a cell costs its toll.
    """
    costs = costs.copy()
    inner, tolls = costs[_DOWN_RIGHT:-_DOWN_RIGHT], tolls[_DOWN_RIGHT:-_DOWN_RIGHT]
    for _ in range(steps):
        # A hex and its neighbours are the sum of three line segments, so three minima cover them.
        least = np.minimum(costs[:-1], costs[1:])
        least = np.minimum(least[:-_DOWN_LEFT], least[_DOWN_LEFT:])
        least = np.minimum(least[:-_DOWN_RIGHT], least[_DOWN_RIGHT:])
        least += tolls
        np.minimum(inner, least, out=inner)
    return costs
