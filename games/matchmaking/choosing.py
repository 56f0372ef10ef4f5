"""Who sits with whom. Plain Python: the same people waiting always give the same table."""

from collections.abc import Iterable, Sequence, Set
from itertools import combinations
from typing import NamedTuple

SIZES = (2, 3, 4)
CONSIDERED = 20


class Seeker(NamedTuple):
    user_id: int
    rating: int = 0
    size: int | None = None
    is_bot: bool = False
    allows_bot_accounts: bool = False
    avoids: Set[int] = frozenset()
    """Those whom they have blocked."""

    def accepts(self, other: "Seeker") -> bool:
        takes_bots = self.allows_bot_accounts or self.is_bot
        return other.user_id not in self.avoids and (takes_bots or not other.is_bot)


def get_along(table: Iterable[Seeker]) -> bool:
    return all(one.accepts(other) and other.accepts(one) for one, other in combinations(table, 2))


def full_table(me: Seeker, others: Sequence[Seeker]) -> list[Seeker]:
    """The largest that there are people for, or none. `others` come longest waiting first."""
    for size in [me.size] if me.size else reversed(SIZES):
        if table := _nearest(me, others, size, size):
            return table
    return []


def as_many_as_fit(me: Seeker, others: Sequence[Seeker], size: int) -> list[Seeker]:
    """For a table whose other seats go to bots."""
    tables = (_nearest(me, others, size, people) for people in range(size, 1, -1))
    return next(filter(None, tables), [me])


def _nearest(me: Seeker, others: Sequence[Seeker], size: int, people: int) -> list[Seeker]:
    willing = [one for one in others if one.size in (None, size) and get_along([me, one])]
    # The sort is stable, so of two who are equally near, the one who has waited longer is first.
    willing.sort(key=lambda one: abs(one.rating - me.rating))
    tables = ([me, *company] for company in combinations(willing[:CONSIDERED], people - 1))
    return next(filter(get_along, tables), [])
