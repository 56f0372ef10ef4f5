"""Lays fortunes out for templates/history/chart.html: a labelled panel for each seat."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.engine.pieces import Seat
from games.history.fortunes import Fortune, Fortunes, Reckoning, TurningPoint

LEFT, RIGHT, TOP, BOTTOM = 26, 348, 24, 108
"""The plot, inside the template's view box."""
MARK_SIZE = 20


class Mark(NamedTuple):
    number: int
    seat: Seat
    x: int
    y: int
    seq: int
    text: str

    @property
    def stem(self) -> int:
        return BOTTOM - self.y


class Plot(NamedTuple):
    name: str
    colour: str
    now: Fortune
    saved: str
    at_risk: str
    lost: str
    """The outlines of the three bands, which stack in this order."""
    marks: list[Mark]


class Chart(NamedTuple):
    counts_treasure: bool
    most: int
    ticks: list[tuple[int, int]]
    """A turn, and its x."""
    xs: list[tuple[int, int]]
    """The row that ended each turn, and its x."""
    plots: list[Plot]
    marks: list[Mark]
    rows: list[Reckoning]


def chart_of(fortunes: Fortunes, names: Mapping[Seat, str]) -> Chart | None:
    """None until there is a turn to show."""
    rows = fortunes.by_turn
    if len(rows) < 2:
        return None
    last = rows[-1]
    most = max(1, *(sum(fortune) for fortune in last.fortunes.values()))

    def x(turn: int) -> int:
        return LEFT + (RIGHT - LEFT) * turn // last.turn

    def band(seat: Seat, low: Callable[[Fortune], int], high: Callable[[Fortune], int]) -> str:
        edge = [(row.turn, high(row.fortunes[seat])) for row in rows]
        edge += [(row.turn, low(row.fortunes[seat])) for row in reversed(rows)]
        return " ".join(f"{x(turn)},{BOTTOM - (BOTTOM - TOP) * up // most}" for turn, up in edge)

    marks: list[Mark] = []
    for number, point in enumerate(fortunes.turning_points(), start=1):
        across = x(point.turn)
        crowd = sum(mark.seat == point.seat and across - mark.x < MARK_SIZE for mark in marks)
        down = MARK_SIZE // 2 + MARK_SIZE * crowd
        marks.append(Mark(number, point.seat, across, down, point.seq, _say(point, names)))
    plots = [
        Plot(
            names[seat],
            fortunes.tables[0].colours[seat - 1][0],
            now,
            band(seat, lambda _fortune: 0, lambda fortune: fortune.saved),
            band(seat, lambda fortune: fortune.saved, lambda fortune: sum(fortune[:2])),
            band(seat, lambda fortune: sum(fortune[:2]), sum),
            [mark for mark in marks if mark.seat == seat],
        )
        for seat, now in last.fortunes.items()
    ]
    ticks = [(turn, x(turn)) for turn in range(0, last.turn + 1, 5 * (last.turn // 45 + 1))]
    xs = [(row.seq, x(row.turn)) for row in rows]
    return Chart(fortunes.counts_treasure, most, ticks, xs, plots, marks, rows)


def _say(point: TurningPoint, names: Mapping[Seat, str]) -> str:
    text = {
        "rescue": _("Turn {turn}: {name} saves {amount}, the most in one turn."),
        "loss": _("Turn {turn}: {name} loses {amount}, the most in one turn."),
        "lead": _("Turn {turn}: {name} goes ahead with {amount} saved, and stays there."),
    }[point.kind]
    return text.format(turn=point.turn, name=names[point.seat], amount=point.amount)
