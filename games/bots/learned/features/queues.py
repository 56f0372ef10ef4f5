"""The move points that each explorer needs, and those that its seat will rather spend on others."""

import numpy as np

from games.bots.learned.features.compiling import inner
from games.bots.learned.features.grid import Array
from games.bots.learned.features.layout import Record, numbers
from games.bots.learned.features.turns import lasts
from games.engine.turns import MOVE_POINTS

OF_EXPLORERS = numbers(
    *("need", "promise", "share_of_need", "by_ship", "claim", ("home_in", 3)),
    *("others_first", "first_here", "landings_first", "is_first", "points_to_spare"),
    *("in_time", "in_time_after_others", "in_time_by_swimming"),
)
OF_SEATS = numbers("promise", "need", "lead", "lead_over_best")


@inner
def describe_queues(table: Record, explorers: Array, rows: Array, seats: Array) -> None:
    for n in range(len(explorers)):
        explorer, row, seat = explorers[n], rows[n], seats[explorers[n].seat]
        row.spent = explorer.is_spent and seat.points > 0
        _describe_need(row)
        seat.promise += row.promise * row.value
        seat.need += row.promise * row.share_of_need
    for n in range(len(explorers)):
        explorer, row, ahead = explorers[n], rows[n], 0.0
        for m in range(len(explorers)):
            if explorers[m].seat == explorer.seat and m != n:
                other = rows[m]
                goes_first = other.claim**2 / (other.claim**2 + row.claim**2)
                ahead += goes_first * other.share_of_need
                row.landings_first += goes_first * other.home_is[0]
                row.first_here += goes_first * (explorers[m].cell == explorer.cell)
        _describe_time(table, seats[explorer.seat], ahead, row)
    _describe_leads(table, seats)


@inner
def _describe_need(row: Record) -> None:
    """The share of its need is what it adds to its seat's, since a crew sails as one."""
    if row.aboard:
        row.by_ship, row.need = 1, 1 + row.voyage * (1 if row.captain else 1.5)
        row.share_of_need = 1 + row.voyage / (1 + row.friends) * (1 if row.captain else 0.3)
    else:
        # A hex by swimming takes one point but a whole turn, and so counts for more.
        swimming = 1 + row.from_home + row.swim * (0.3 if row.protected else 1.2)
        sailing = row.has_berth * row.fare + (1 - row.has_berth) * (row.second_fare + 1)
        row.by_ship, row.need = sailing < swimming, min(sailing, swimming)
        shared = sailing - row.voyage / 2 * row.shipmates / (1 + row.shipmates)
        row.share_of_need = max(1.0, shared) if row.by_ship else 1 + row.from_home
    row.promise = np.exp(-0.15 * row.need)
    row.claim = 0.01 + 2 * row.value / (row.share_of_need + row.need / 2)


@inner
def _describe_time(table: Record, seat: Record, ahead: float, row: Record) -> None:
    points = row.from_home + 1 if row.swimming and not row.by_ship else row.need
    turns = np.ceil((points - seat.points) / MOVE_POINTS)
    for turn in range(len(row.home_in)):
        row.home_in[turn] = turns <= turn
    row.others_first, row.is_first = np.sqrt(ahead), 1 / (1 + ahead)
    spare = MOVE_POINTS * seat.turns_left - points - ahead
    row.points_to_spare = spare / (4 + abs(spare))
    row.in_time = _in_time(table, seat, turns)
    row.in_time_after_others = _in_time(table, seat, (points + ahead - seat.points) / MOVE_POINTS)
    may_swim_now = seat.points > 0 and not row.spent
    row.in_time_by_swimming = _in_time(table, seat, np.floor(row.swim) + 1 - may_swim_now)


@inner
def _in_time(table: Record, seat: Record, turns: float) -> float:
    """The chance that the seat has so many more turns, after any that it is in."""
    return lasts(table, seat.sinkings + max(0.0, turns - 1) * table.players) if turns > 0 else 1.0


@inner
def _describe_leads(table: Record, seats: Array) -> None:
    for number in range(table.players):
        total, best = 0.0, 0.0
        for other in range(table.players):
            if other != number:
                score = table.playing[other] * (table.banked[other] + seats[other].promise)
                total, best = total + score, max(best, score)
        seat = seats[number]
        own = table.banked[number] + seat.promise
        lead, over_best = own - total / max(1.0, 2 * seat.players - 1), own - best
        seat.lead, seat.lead_over_best = lead / (2 + abs(lead)), over_best / (1 + abs(over_best))
