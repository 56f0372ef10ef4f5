"""Where things lie on the drawing. A hex is 88 units wide and about 100 tall."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from games.engine.hexes import COORDINATES, ISLES, Hex

HALF_WIDTH = 44
HALF_HEIGHT = 51
ROW_STEP = 76


class Point(NamedTuple):
    x: int
    y: int


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int


CENTRES: Mapping[Hex, Point] = {
    hex: Point(HALF_WIDTH * (column + 1) + 4, ROW_STEP * row + HALF_HEIGHT + 12)
    for hex, (column, row) in COORDINATES.items()
}

WHOLE_BOARD = Box(0, 0, 2 * CENTRES["G6"].x, 2 * CENTRES["G6"].y)

INWARD: Mapping[str, Point] = {
    isle: Point(1 if isle.endswith("west") else -1, 1 if isle.startswith("north") else -1)
    for isle in ISLES
}
"""Isles are drawn for the north-west corner, and mirrored by these signs into the others."""

CORNERS: Mapping[str, Point] = {
    isle: Point(0 if inward.x > 0 else WHOLE_BOARD.width, 0 if inward.y > 0 else WHOLE_BOARD.height)
    for isle, inward in INWARD.items()
}


def crop(hexes: Iterable[Hex], isles: Iterable[str] = ()) -> Box:
    """The smallest box that shows these hexes and isles, with a little sea around them."""
    points = [
        Point(CENTRES[hex].x + side * (HALF_WIDTH + 10), CENTRES[hex].y + side * (HALF_HEIGHT + 10))
        for hex in hexes
        for side in (-1, 1)
    ]
    for isle in isles:
        corner, inward = CORNERS[isle], INWARD[isle]
        points += [corner, Point(corner.x + 236 * inward.x, corner.y + 200 * inward.y)]
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
