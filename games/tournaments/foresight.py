"""Keeps a small field from a round that leaves no good one to follow it.

Sixteen players can have five rounds of four without a repeat, but most choices of the third round
leave no such fourth. Plain Python, with players numbered as in `search`.
"""

from collections.abc import Callable, Sequence
from enum import IntEnum
from functools import cache
from itertools import combinations
from random import Random

from games.tournaments.search import Prices, Room, cheapest

Tables = list[list[int]]

LARGEST_FIELD = 20
"""The look at the next round tries every seating, which takes too long for more."""
MOST_TRIES, ENOUGH = 100, 5


class Outlook(IntEnum):
    """The best that the next round could be."""

    FLAWLESS = 0
    UNEVEN_FIRST_SEATS = 1
    REPEATS = 2


def leaving_room(
    best: Tables,
    prices: Prices,
    repeat: int,
    first_seats: Sequence[int],
    in_order: Callable[[Tables], Tables],
    rng: Random,
) -> Tables:
    """`best` in its order of play, or dearer tables if their outlook is better.

    `repeat` is the least that two players who have met cost together.
    """
    players, best = range(len(first_seats)), in_order(best)
    if len(players) > LARGEST_FIELD or Room(best, prices).cost() >= repeat:
        return best
    meetings = [[price // repeat * repeat for price in row] for row in prices.together]
    found = [(_outlook(best, meetings, first_seats), Room(best, prices).cost(), best)]
    if found[0][0] == Outlook.FLAWLESS:
        return best
    for _try in range(MOST_TRIES):
        queue = iter(rng.sample(players, len(players)))
        start = [[next(queue) for _seat in table] for table in best]
        # Without the gaps in points, which would lead every try back to `best`.
        tables = in_order(cheapest(start, prices._replace(together=meetings), rng, tolerable=None))
        for table in tables:
            as_due = [
                at for at, one in enumerate(table) if first_seats[one] == first_seats[table[0]]
            ]
            table.insert(0, table.pop(rng.choice(as_due)))
        if (cost := Room(tables, prices).cost()) < repeat:
            found.append((_outlook(tables, meetings, first_seats), cost, tables))
        if sum(outlook == Outlook.FLAWLESS for outlook, *_rest in found) == ENOUGH:
            break
    return min(found, key=lambda one: one[:2])[2]


def _outlook(
    tables: Tables, meetings: Sequence[Sequence[int]], first_seats: Sequence[int]
) -> Outlook:
    strangers = {
        one: {other for other, price in enumerate(meetings[one]) if not price} - set(table)
        for table in tables
        for one in table
    }
    firsts = {table[0] for table in tables}
    had = [count + (one in firsts) for one, count in enumerate(first_seats)]
    due = {one for one, count in enumerate(had) if count == min(had)}

    @cache
    def can_seat(left: frozenset[int], sizes: tuple[int, ...], spare: int) -> bool:
        """With at most `spare` tables at which nobody is due a first seat."""
        if spare < 0 or not left:
            return spare >= 0
        first = min(left)
        for size in set(sizes):
            at = sizes.index(size)
            for company in combinations(strangers[first] & left, size - 1):
                table = {first, *company}
                if all(other in strangers[one] for one, other in combinations(company, 2)):
                    others = sizes[:at] + sizes[at + 1 :]
                    if can_seat(left - table, others, spare - due.isdisjoint(table)):
                        return True
        return False

    everyone, sizes = frozenset(strangers), tuple(sorted(map(len, tables)))
    if not can_seat(everyone, sizes, len(sizes)):
        return Outlook.REPEATS
    is_even = can_seat(everyone, sizes, max(len(sizes) - len(due), 0))
    return Outlook.FLAWLESS if is_even else Outlook.UNEVEN_FIRST_SEATS
