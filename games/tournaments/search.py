"""Looks for the cheapest way to seat players, who are numbered from 0, at tables of given sizes.

It swaps two players while any swap saves something. Then it shakes the tables with a few swaps at
random, does the same again, and keeps the better. Its effort is counted, so it is repeatable.
"""

from collections import deque
from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

FEWEST_SHAKES, MOST_SHAKES = 20, 1000
MOST_SWAPS_WEIGHED = 400_000
"""After this many, it shakes no more."""


class Prices(NamedTuple):
    together: Sequence[Sequence[int]]
    """For each two players at one table."""
    small: Sequence[int]
    """For each player at one of the smaller tables."""
    first: Sequence[int]
    """A table pays for its cheapest player, who will have the first seat."""


def cheapest(
    tables: Sequence[Sequence[int]], prices: Prices, rng: Random, tolerable: int | None
) -> list[list[int]]:
    """It tries much harder while the tables cost more than is `tolerable`, if that is given."""
    room, players = Room(tables, prices), range(len(prices.together))
    if len(tables) == 1 or not room.cost():
        return room.tables
    room.improve(players)
    best = room.cost()
    for shake in range(MOST_SHAKES):
        is_enough = shake >= FEWEST_SHAKES and (tolerable is None or best <= tolerable)
        if not best or is_enough or room.weighed > MOST_SWAPS_WEIGHED:
            break
        room.swaps.clear()
        # The dearer a table, the likelier it is to be broken up.
        [dear] = rng.choices(room.tables, room.costs)
        moved = [rng.choice(dear), *rng.sample(players, 2)]
        room.improve([one for other in moved[1:] for one in room.swap(moved[0], other)])
        if room.cost() <= best:
            best = room.cost()
        else:
            for one, other in room.swaps[::-1]:
                room.swap(one, other)
    return room.tables


class Room:
    """Tables, with sums that let any swap be weighed in a few additions."""

    def __init__(self, tables: Sequence[Sequence[int]], prices: Prices) -> None:
        self.tables, self.prices = [list(table) for table in tables], prices
        largest, count = max(map(len, tables)), len(prices.together)
        self.is_small = [len(table) < largest for table in tables]
        self.table_of = [0] * count
        self.first_without = [0] * count
        """What a player's table would pay for its first seat if they left."""
        self.joining: list[list[int]] = [[] for _table in tables]
        """By table and player: what they cost there, beside all who sit there now."""
        self.first = [0] * len(tables)
        self.costs = [0] * len(tables)
        self.swaps: list[tuple[int, int]] = []
        self.weighed = 0
        for number in range(len(tables)):
            self._add_up(number)

    def cost(self) -> int:
        return sum(self.costs)

    def improve(self, players: Iterable[int]) -> None:
        """Until no swap of these players, or of any whom it disturbs, saves anything."""
        queue = deque(dict.fromkeys(players))
        while queue:
            player = queue.popleft()
            if (partner := self._best_partner(player)) is not None:
                queue += [one for one in self.swap(player, partner) if one not in queue]

    def swap(self, one: int, other: int) -> list[int]:
        """Gives all whose table has changed."""
        here, there = self.table_of[one], self.table_of[other]
        if here == there:
            return []
        for number, leaving, coming in ((here, one, other), (there, other, one)):
            self.tables[number].remove(leaving)
            self.tables[number].append(coming)
            self._add_up(number)
        self.swaps.append((one, other))
        return self.tables[here] + self.tables[there]

    def _best_partner(self, one: int) -> int | None:
        here, first, without = self.table_of[one], self.prices.first, self.first_without
        at_mine, beside_me = self.joining[here], self.prices.together[one]
        best, partner = 0, None
        for there, table in enumerate(self.tables):
            if there == here:
                continue
            at_theirs = self.joining[there]
            moving = at_theirs[one] - at_mine[one] - self.first[here] - self.first[there]
            for other in table:
                change = moving + at_mine[other] - at_theirs[other] - 2 * beside_me[other]
                if change < best:
                    change += min(without[one], first[other]) + min(without[other], first[one])
                    if change < best:
                        best, partner = change, other
        self.weighed += len(first)
        return partner

    def _add_up(self, number: int) -> None:
        table, (together, small, first) = self.tables[number], self.prices
        rows = [together[player] for player in table] + [small] * self.is_small[number]
        self.joining[number] = list(map(sum, zip(*rows, strict=True)))
        self.first[number] = min(first[player] for player in table)
        pairs = sum(together[one][other] for one in table for other in table if one < other)
        smallness = sum(small[player] for player in table) * self.is_small[number]
        self.costs[number] = pairs + smallness + self.first[number]
        for player in table:
            self.table_of[player] = number
            self.first_without[player] = min(first[other] for other in table if other != player)
