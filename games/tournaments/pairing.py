"""Who sits with whom in a round, and in which order. Plain Python: equal arguments, equal tables.

No pairing is ever refused for being imperfect. Each blemish has a price, and `search` looks for the
tables that cost least.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import permutations
from math import ceil
from random import Random
from typing import NamedTuple

from games.tournaments.foresight import Tables, leaving_room
from games.tournaments.search import Prices, cheapest

# Two players who are a point apart cost 100, and two points apart 400.
GAP_STEPS = 10
# No more than a small gap, or blocking the leader would be a way to avoid them.
BLOCKED = 15**2
# For a player who has had one more than somebody else already.
FIRST_SEAT_AGAIN = 3 * 10**8
SMALL_TABLE_AGAIN = 4 * 10**8
# Times the square of how often they have met.
MEETING_AGAIN = 10**9
# For a player who has had two more first seats, or small tables, than somebody else already.
LOPSIDED = 10**15


class Pairing(NamedTuple):
    tables: Sequence[Sequence[int]]
    """Each in its order of play."""
    byes: Sequence[int] = ()


@dataclass
class Past:
    """What the earlier rounds gave one player."""

    met: Counter[int] = field(default_factory=Counter)
    first_seats: int = 0
    small_tables: int = 0
    byes: int = 0
    lateness: float = 0
    """Rises with each seat in the later half of a table, and falls with each in the earlier."""


def table_sizes(players: int, full: int, allowed: Collection[int]) -> list[int]:
    """The largest first. They seat everyone, unless the game allows only tables of two."""
    for count in (ceil(players / full), players // full):
        if count:
            least, larger = divmod(players, count)
            sizes = [least + 1] * larger + [least] * (count - larger)
            if all(size in allowed for size in sizes):
                return sizes
    return [full] * (players // full)


def pair(
    points: Mapping[int, Fraction],
    earlier: Iterable[Pairing],
    full: int,
    allowed: Collection[int],
    seed: str,
    blocks: Iterable[tuple[int, int]] = (),
    *,
    is_last: bool = False,
) -> Pairing:
    """`points` has all who are to play. The leaders' table comes first."""
    rng, pasts = Random(seed), pasts_of(points, earlier)
    ranked = sorted(points)
    rng.shuffle(ranked)
    ranked.sort(key=lambda player: -points[player])
    sizes = table_sizes(len(ranked), full, allowed)

    # Somebody who has only just entered is last for want of games, and has not earned a rest.
    for_a_bye = ranked[::-1]
    for_a_bye.sort(key=lambda one: (pasts[one].byes, not pasts[one].met))
    byes = for_a_bye[: len(ranked) - sum(sizes)]
    ranked = [player for player in ranked if player not in byes]
    if not ranked:
        return Pairing([], byes)

    prices = _prices(ranked, points, pasts, blocks)
    best = cheapest(_by_rank(sizes, prices), prices, rng, tolerable=FIRST_SEAT_AGAIN - 1)
    by_rank = [pasts[player] for player in ranked]

    def in_order(tables: Tables) -> Tables:
        return [_in_order(table, by_rank, rng) for table in sorted(map(sorted, tables))]

    if is_last:
        chosen = in_order(best)
    else:
        first_seats = [past.first_seats for past in by_rank]
        chosen = leaving_room(best, prices, MEETING_AGAIN, first_seats, in_order, rng)
    return Pairing([[ranked[at] for at in table] for table in chosen], byes)


def pasts_of(players: Iterable[int], earlier: Iterable[Pairing]) -> dict[int, Past]:
    pasts = {player: Past() for player in players}
    for tables, byes in earlier:
        largest = max(map(len, tables), default=0)
        for table in tables:
            for seat, player in enumerate(table):
                past = pasts.get(player, Past())
                past.met.update(other for other in table if other != player)
                past.first_seats += seat == 0
                past.small_tables += len(table) < largest
                past.lateness += seat / (len(table) - 1) - 0.5
        for player in byes:
            pasts.get(player, Past()).byes += 1
    return pasts


def _prices(
    ranked: Sequence[int],
    points: Mapping[int, Fraction],
    pasts: Mapping[int, Past],
    blocks: Iterable[tuple[int, int]],
) -> Prices:
    index = {player: at for at, player in enumerate(ranked)}
    levels = [round(points[player] * GAP_STEPS) for player in ranked]
    together = [[(level - other) ** 2 for other in levels] for level in levels]
    for player in ranked:
        for other, times in pasts[player].met.items():
            if other in index:
                together[index[player]][index[other]] += MEETING_AGAIN * times**2
    for one, other in {pair for block in blocks for pair in permutations(block)}:
        if one in index and other in index:
            together[index[one]][index[other]] += BLOCKED

    def beyond_the_least(counts: Sequence[int], price: int) -> list[int]:
        least = min(counts)
        return [price * (count > least) + LOPSIDED * max(count - least - 1, 0) for count in counts]

    return Prices(
        together,
        small=beyond_the_least([pasts[one].small_tables for one in ranked], SMALL_TABLE_AGAIN),
        first=beyond_the_least([pasts[one].first_seats for one in ranked], FIRST_SEAT_AGAIN),
    )


def _by_rank(sizes: Sequence[int], prices: Prices) -> list[list[int]]:
    """Where the search begins: neighbours together, and the small tables for those due one."""
    in_small = sum(size for size in sizes if size < sizes[0])
    due = sorted(range(sum(sizes)), key=lambda at: (prices.small[at], -at))
    queue = iter(sorted(due[in_small:]) + sorted(due[:in_small]))
    return [[next(queue) for _seat in range(size)] for size in sizes]


def _in_order(table: list[int], pasts: Sequence[Past], rng: Random) -> list[int]:
    rng.shuffle(table)
    table.sort(key=lambda player: -pasts[player].lateness)
    first = min(table, key=lambda player: pasts[player].first_seats)
    return [first, *(player for player in table if player != first)]
