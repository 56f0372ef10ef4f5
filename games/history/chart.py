"""Lays fortunes out for templates/history/chart.html: a labelled panel for each seat."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from games.engine.pieces import Seat
from games.history.fortunes import Fortune, Fortunes, Reckoning

LEFT, RIGHT, TOP, BOTTOM = 26, 348, 24, 108
"""The plot, inside the template's view box."""


class Plot(NamedTuple):
    name: str
    colour: str
    now: Fortune
    saved: str
    at_risk: str
    lost: str
    """The outlines of the three bands, which stack in this order."""


class Chart(NamedTuple):
    counts_treasure: bool
    most: int
    ticks: list[tuple[int, int]]
    """A turn, and its x."""
    xs: list[tuple[int, int]]
    """The row that ended each turn, and its x."""
    plots: list[Plot]
    rows: list[Reckoning]


def chart_of(fortunes: Fortunes, names: Mapping[Seat, str]) -> Chart | None:
    """None until there is a turn to show."""
    rows = fortunes.by_turn
    if len(rows) < 2:
        return None
    last = rows[-1]
    most = max(1, *(sum(fortune) for fortune in last.fortunes.values()))

    def x(turn: int) -> int:
        return x_of(turn, last.turn)

    def band(seat: Seat, low: Callable[[Fortune], int], high: Callable[[Fortune], int]) -> str:
        edge = [(row.turn, high(row.fortunes[seat])) for row in rows]
        edge += [(row.turn, low(row.fortunes[seat])) for row in reversed(rows)]
        return " ".join(f"{x(turn)},{BOTTOM - (BOTTOM - TOP) * up // most}" for turn, up in edge)

    plots = [
        Plot(
            names[seat],
            fortunes.tables[0].colours[seat - 1][0],
            now,
            band(seat, lambda _fortune: 0, lambda fortune: fortune.saved),
            band(seat, lambda fortune: fortune.saved, lambda fortune: sum(fortune[:2])),
            band(seat, lambda fortune: sum(fortune[:2]), sum),
        )
        for seat, now in last.fortunes.items()
    ]
    xs = [(row.seq, x(row.turn)) for row in rows]
    return Chart(fortunes.counts_treasure, most, ticks_to(last.turn), xs, plots, rows)


def x_of(turn: int, last_turn: int) -> int:
    """Where that turn ends."""
    return LEFT + (RIGHT - LEFT) * turn // last_turn


def ticks_to(last_turn: int) -> list[tuple[int, int]]:
    turns = range(0, last_turn + 1, 5 * (last_turn // 45 + 1))
    return [(turn, x_of(turn, last_turn)) for turn in turns]
