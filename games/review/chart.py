"""Lays out each seat's chance of winning for templates/review/chart.html."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from games.engine.pieces import Seat
from games.history.chart import ticks_to, x_of
from games.review.findings import Finding

TOP, BOTTOM = 14, 174
"""The plot, inside the template's view box. Across, it matches the replay's other chart."""


class Curve(NamedTuple):
    seat: Seat
    name: str
    colour: str
    points: str


class Mark(NamedTuple):
    x: int
    y: int
    row: int


class Chart(NamedTuple):
    curves: list[Curve]
    levels: list[tuple[int, int]]
    """A percentage, and its y."""
    ticks: list[tuple[int, int]]
    marks: list[Mark]
    rows: list[tuple[int, list[int]]]
    """Each turn, with the percentages as it began."""


def chart_of(
    findings: Sequence[Finding],
    names: Mapping[Seat, str],
    colours: Sequence[Sequence[str]],
    marked: Sequence[tuple[Finding, int]],
) -> Chart:
    """`marked` are turns to number, each with the row that its mark leads to."""
    last = findings[-1]
    moments = [(each.turn - 1, each.chances) for each in findings] + [(last.turn, last.afterwards)]

    def curve(seat: Seat) -> Curve:
        points = (f"{x_of(turn, last.turn)},{_y(chances[seat - 1])}" for turn, chances in moments)
        return Curve(seat, names[seat], colours[seat - 1][0], " ".join(points))

    return Chart(
        list(map(curve, sorted(names))),
        [(percent, _y(percent / 100)) for percent in (0, 25, 50, 75, 100)],
        ticks_to(last.turn),
        [Mark(x_of(f.turn - 1, last.turn), _y(f.chances[f.seat - 1]), row) for f, row in marked],
        [(each.turn, [round(100 * chance) for chance in each.chances]) for each in findings],
    )


def _y(chance: float) -> int:
    return round(BOTTOM - (BOTTOM - TOP) * chance)
