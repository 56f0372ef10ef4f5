"""One spot as SVG. Every byte here is sent on every move, so styling is left to board.css."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from django.utils.safestring import SafeString

from games.drawing import layout
from games.drawing.geometry import CENTRES, CORNERS, INWARD
from games.drawing.spot import Spot
from games.drawing.symbols import numeral, use
from games.engine.pieces import COLOUR_OF, COLOURS, Explorer


class Figure(NamedTuple):
    """A drawing that has yet to be given its slot."""

    piece: str | None
    markup: str
    width: int = layout.STANDING_WIDTH
    nudge: int = 0
    """How far to the right it must go for its middle to be in the middle of the slot."""

    def at(self, slot: layout.Slot) -> str:
        slot = layout.Slot(self.nudge, 0, 1).within(slot)
        name = f' data-piece="{self.piece}"' if self.piece else ""
        return f'<g{name} transform="{slot}">{self.markup}</g>'


@lru_cache(maxsize=8192)
def draw_spot(spot: Spot, *, oob: bool = False) -> SafeString:
    """A nested <svg>, because htmx would parse a bare <g> as HTML and nothing would show."""
    swap = ' hx-swap-oob="true"' if oob else ""
    return SafeString(nested_svg(spot, f' id="{spot.key}"{swap}'))


def nested_svg(spot: Spot, attributes: str = "") -> str:
    if spot.place in CORNERS:
        (x, y), contents = CORNERS[spot.place], _isle(spot)
    else:
        (x, y), contents = CENTRES[spot.place], _hex(spot)
    return f'<svg{attributes} x="{x}" y="{y}">{contents}</svg>'


def _hex(spot: Spot) -> str:
    figures = _creatures(spot) + [
        _explorer(spot, explorer, swimming=spot.terrain is None) for explorer in spot.explorers
    ]
    plans = layout.OPEN_HEX if spot.crew is None else layout.BELOW_A_SHIP
    if len(figures) > len(plans):
        shown = len(plans) - 1
        figures[shown:] = [_more(len(figures) - shown)]
    slots = layout.arrange([figure.width for figure in figures], plans)
    return "".join(
        [
            use(spot.terrain) if spot.terrain else "",
            f'<text y="-31">{spot.place}</text>',
            _ship(spot, layout.berth(len(figures))),
            *map(Figure.at, figures, slots),
            _back(spot),
        ]
    )


def _back(spot: Spot) -> str:
    if spot.back is None:
        return ""
    slot = layout.BACK_ASIDE if spot.explorers else layout.BACK_ALONE
    return f'<use href="#back-{spot.back}" transform="{slot}"/>'


def _ship(spot: Spot, berth: layout.Slot) -> str:
    if spot.crew is None:
        return ""
    ship = f'<use data-piece="ship" href="#ship" transform="{berth}"/>'
    if not spot.crew:
        return ship
    crew = [_explorer(spot, explorer, swimming=False) for explorer in spot.crew]
    # From right to left, so that nobody's coin is behind a neighbour.
    seated = "".join(map(Figure.at, crew[::-1], layout.benches(len(crew), berth)[::-1]))
    return f'{ship}{seated}<use href="#hull" transform="{berth}"/>'


def _explorer(spot: Spot, explorer: Explorer, *, swimming: bool) -> Figure:
    markup = use(COLOUR_OF[explorer]) + (use("wave") if swimming else "") + numeral(explorer)
    if (value := dict(spot.values).get(explorer)) is not None:
        markup += f'{use("coin")}<text class="worth" x="25" y="-23">{value}</text>'
    if explorer in spot.protected:
        dolphin = '<use data-piece="dolphin" href="#escort"/>'
        return Figure(explorer, dolphin + markup, layout.PAIR_WIDTH, nudge=22)
    if swimming:
        return Figure(explorer, use("ripples") + markup, layout.SWIMMER_WIDTH)
    return Figure(explorer, markup)


def _creatures(spot: Spot) -> list[Figure]:
    """One figure for each kind, with a count. A paired dolphin is drawn with its swimmer."""
    if not spot.creatures:
        return []
    counts = Counter(spot.creatures) - Counter(dolphin=len(spot.protected))
    return [
        Figure(
            kind, use(kind) + (_tally(count, -22, 20) if count > 1 else ""), layout.CREATURE_WIDTH
        )
        for kind, count in counts.items()
    ]


def _more(count: int) -> Figure:
    return Figure(None, f'<text class="tally" y="32">+{count}</text>')


def _tally(count: int, x: int, y: int) -> str:
    return f'<text class="tally" x="{x}" y="{y}">&#215;{count}</text>'


def _isle(spot: Spot) -> str:
    counts = Counter(COLOUR_OF[explorer] for explorer in spot.explorers)
    inward = INWARD[spot.place]
    return "".join(
        Figure(colour, use(colour) + _tally(counts[colour], 0, 58)).at(
            slot._replace(x=slot.x * inward.x, y=slot.y * inward.y)
        )
        for colour, slot in zip(COLOURS, layout.ISLE_SLOTS, strict=True)
        if colour in counts
    )
