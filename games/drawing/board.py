"""The whole board for play, and parts of it as diagrams."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache

from django.utils.html import escape
from django.utils.safestring import SafeString

from games.drawing.figures import LAYERS, Figure, figures
from games.drawing.geometry import CENTRES, CORNERS, INWARD, WHOLE_BOARD, Box, crop
from games.drawing.spot import Scene
from games.drawing.symbols import outline
from games.engine.hexes import COORDINATES, HEXES, ISLES, BoardMap, Hex, nearest_isle
from games.engine.state import View


def _on(hex: Hex, symbol: str, attributes: str = "") -> str:
    x, y = CENTRES[hex]
    return f'<use{attributes} href="#{symbol}" x="{x}" y="{y}"/>'


_TARGETS = "".join(_on(hex, "tap-target", f' class="hex" data-hex="{hex}"') for hex in HEXES)


def draw_board(board: BoardMap, scene: Scene | View) -> SafeString:
    """The tap targets lie between the ground and the pieces, so that their rings cover none."""
    shown = figures(scene if isinstance(scene, Scene) else Scene.of(scene))
    tiles, marks, pieces = _layers(shown.values())
    sheet = f'<svg viewBox="{_view_box(WHOLE_BOARD)}"'
    # Four sheets, so that a browser need not paint the island again for a ring or a move, nor the
    # pieces for what scripts draw over them on the last.
    return SafeString(
        f'<div class="board">{sheet}>{_sea(board, HEXES, ISLES, WHOLE_BOARD)}{tiles}</svg>'
        f'{sheet} class="surface">{marks}<g class="targets">{_TARGETS}</g></svg>'
        f"{sheet}>{pieces}</svg>{sheet}></svg></div>"
    )


def _layers(shown: Iterable[Figure]) -> tuple[str, str, str]:
    layers = dict.fromkeys(LAYERS, "")
    for figure in shown:
        layers[figure.layer] += figure.draw(in_place=True)
    tiles, marks, ships, others = (
        f'<g data-layer="{n}">{drawn}</g>' for n, drawn in layers.items()
    )
    return (
        f'<g class="ground" aria-hidden="true">{tiles}</g>',
        f'<g aria-hidden="true">{marks}</g>',
        f'<g class="spots" aria-hidden="true">{ships}{others}</g>',
    )


def draw_diagram(
    board: BoardMap,
    view: View,
    *,
    around: Sequence[Hex] | None = None,
    marks: Sequence[Hex] = (),
    arrows: Sequence[tuple[Hex, Hex]] = (),
    label: str,
) -> SafeString:
    """A picture of these hexes, and of the isle beside any landing hex among them."""
    if around is None:
        hexes, box = HEXES, WHOLE_BOARD
        isles: tuple[str, ...] = ISLES
    else:
        hexes = tuple(hex for hex in HEXES if hex in around)
        isles = tuple(sorted({nearest_isle(hex) for hex in hexes if hex in board.landings}))
        box = crop(hexes, isles)
    tiles, lasting, pieces = _layers(figures(Scene.of(view), {*hexes, *isles}).values())
    marked = "".join(_on(hex, "tap-target", ' class="marked"') for hex in marks)
    return SafeString(
        f'<svg class="diagram" viewBox="{_view_box(box)}" width="{box.width}"'
        f' height="{box.height}" role="img" aria-label="{escape(label)}">'
        f"{_sea(board, hexes, isles, box)}{tiles}{lasting}{marked}{pieces}"
        f"{''.join(_arrow(*arrow) for arrow in arrows)}</svg>"
    )


def _view_box(box: Box) -> str:
    return " ".join(map(str, box))


@lru_cache(maxsize=64)
def _sea(board: BoardMap, hexes: tuple[Hex, ...], isles: tuple[str, ...], box: Box) -> str:
    parts = [
        f'<rect class="ocean" x="{box.x}" y="{box.y}" width="{box.width}" height="{box.height}"'
        ' rx="20"/>'
    ]
    parts += [_mirrored("isle", isle, *CORNERS[isle]) for isle in isles]
    water = [hex for hex in hexes if hex not in board.landings]
    deep = [hex for hex in water if hex not in board.island]
    parts += [
        _repeated("hex-shape", deep, "deep"),
        # Shallows show where the island stood.
        _repeated("hex-shape", [hex for hex in water if hex in board.island], "shallow"),
        _repeated("swell", filter(_has_swell, deep), "swell"),
    ]
    landings = (hex for hex in hexes if hex in board.landings)
    parts += [_mirrored("landing", nearest_isle(hex), *CENTRES[hex]) for hex in landings]
    parts += [f'<text x="{CENTRES[h].x}" y="{CENTRES[h].y - 31}">{h}</text>' for h in hexes]
    return f'<g class="sea" aria-hidden="true">{"".join(parts)}</g>'


def _repeated(symbol: str, hexes: Iterable[Hex], kind: str) -> str:
    """As one path, since a browser goes through every element of the board for every frame."""
    copies = "".join(f"M{CENTRES[hex].x} {CENTRES[hex].y}{outline(symbol)}" for hex in hexes)
    return f'<path class="{kind}" d="{copies}"/>'


def _has_swell(hex: Hex) -> bool:
    """A scatter of waves keeps the sea from looking flat."""
    column, row = COORDINATES[hex]
    return (3 * column + row * row) % 7 < 2


def _mirrored(symbol: str, isle: str, x: int, y: int) -> str:
    inward = INWARD[isle]
    return f'<use href="#{symbol}" transform="matrix({inward.x} 0 0 {inward.y} {x} {y})"/>'


def _arrow(origin: Hex, target: Hex) -> str:
    """It starts and stops short of the two centres, to leave the pieces there in sight."""
    (x, y), (target_x, target_y) = CENTRES[origin], CENTRES[target]
    tip = round(math.hypot(target_x - x, target_y - y)) - 22
    angle = round(math.degrees(math.atan2(target_y - y, target_x - x)))
    return (
        f'<path class="arrow" transform="translate({x} {y})rotate({angle})"'
        f' d="M28-4H{tip - 16}v-8l16 12-16 12v-8H28z"/>'
    )
