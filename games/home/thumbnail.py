"""A glimpse as a picture, plain enough to be read at the size of a thumb."""

from collections import Counter
from collections.abc import Iterator

from django.utils.safestring import SafeString

from games.drawing.geometry import CENTRES, CORNERS, WHOLE_BOARD
from games.home.glimpses import Board

_HEX = "m0-51 44 26v50l-44 26-44-26v-50z"
_HULL = "m-42 8h84l-16 28h-52z"
_PLACES = ((0, -4), (-22, 16), (22, 16), (0, -30))
"""Where the first few explorers on one hex stand."""


def draw_thumbnail(board: Board) -> SafeString:
    isles = "".join(f'<circle cx="{x}" cy="{y}" r="150"/>' for x, y in CORNERS.values())
    tiles = "".join(_path(terrain, hexes, _HEX) for terrain, hexes in board["tiles"].items())
    return SafeString(
        f'<svg class="thumbnail" viewBox="0 0 {WHOLE_BOARD.width} {WHOLE_BOARD.height}"'
        f' aria-hidden="true"><g class="beach">{isles}</g>{tiles}'
        f"{_path('hull', board['ships'], _HULL)}{''.join(_explorers(board))}</svg>"
    )


def _path(name: str, hexes: str, shape: str) -> str:
    shapes = "".join("M{} {}{}".format(*CENTRES[hex], shape) for hex in hexes.split())
    return f'<path class="{name}" d="{shapes}"/>'


def _explorers(board: Board) -> Iterator[str]:
    """Each is a line of no length with round ends."""
    standing: Counter[str] = Counter()
    for colour, hexes in board["explorers"].items():
        dots = []
        for hex in hexes.split():
            (x, y), (right, down) = CENTRES[hex], _PLACES[standing[hex] % len(_PLACES)]
            standing[hex] += 1
            dots.append(f"M{x + right} {y + down}h0")
        yield f'<path class="dots {colour}" d="{"".join(dots)}"/>'
