"""How often somebody may do a thing, counted in the cache so that all processes agree.

This is the site's one limiter. A refusal that nothing catches is answered in too_many.py.
"""

import math
import time
from dataclasses import dataclass

from django.core.cache import cache
from django.utils.translation import ngettext

SLICES = 12
"""A span is counted in this many parts. What was spent in each comes back a whole span after the
part began, so there is no moment at which everybody's allowance starts afresh."""


class TooManyRequests(Exception):
    def __init__(self, retry_after: int) -> None:
        self.retry_after = retry_after

    @property
    def advice(self) -> str:
        """How long to wait, as a sentence. It is rounded up, so that waiting so long is enough."""
        count = self.retry_after
        if count < 120:
            words = ngettext("Try again in %(n)d second.", "Try again in %(n)d seconds.", count)
        elif (count := math.ceil(count / 60)) < 120:
            words = ngettext("Try again in %(n)d minute.", "Try again in %(n)d minutes.", count)
        else:
            count = math.ceil(count / 60)
            words = ngettext("Try again in %(n)d hour.", "Try again in %(n)d hours.", count)
        return words % {"n": count}


@dataclass(frozen=True)
class Allowance:
    name: str
    most: int
    seconds: int

    def spend(self, spender: object) -> None:
        """Count one more for this user id or address, or raise if that would be too many."""
        now = time.time()
        *earlier, current = self._keys(spender, now)
        cache.add(current, 0, timeout=self.seconds + 1)
        # Counting comes first, so that of those who come at once only one takes the last place.
        others = cache.incr(current) - 1
        try:
            self._require_room([*_counts(earlier), others], now)
        except TooManyRequests:
            # Or trying again would lengthen the wait that was promised.
            cache.decr(current)
            raise

    def check(self, spender: object) -> None:
        """Raise if `spend` would, and count nothing."""
        now = time.time()
        self._require_room(_counts(self._keys(spender, now)), now)

    def _require_room(self, counts: list[int], now: float) -> None:
        if sum(counts) < self.most:
            return
        lapsed = next((n for n in range(SLICES) if sum(counts[n:]) < self.most), SLICES)
        reopens = (self._slice_at(now) + lapsed) * self.seconds / SLICES
        raise TooManyRequests(math.ceil(reopens - now))

    def _keys(self, spender: object, now: float) -> list[str]:
        """One for each slice that still counts, oldest first."""
        first = self._slice_at(now) - SLICES + 1
        return [f"allowance:{self.name}:{spender}:{first + n}" for n in range(SLICES)]

    def _slice_at(self, now: float) -> int:
        return math.floor(now * SLICES / self.seconds)


Share = tuple[Allowance, object]
"""An allowance, and whose it is."""


def _counts(keys: list[str]) -> list[int]:
    found = cache.get_many(keys)
    return [found.get(key, 0) for key in keys]


def spend_all(*shares: Share) -> None:
    """Spend each allowance for its spender. One that has run out costs the others nothing."""
    check_all(*shares)
    for allowance, spender in shares:
        allowance.spend(spender)


def check_all(*shares: Share) -> None:
    """Raises with the longest of the waits."""
    waits = []
    for allowance, spender in shares:
        try:
            allowance.check(spender)
        except TooManyRequests as refusal:
            waits.append(refusal.retry_after)
    if waits:
        raise TooManyRequests(max(waits))
