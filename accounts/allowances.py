"""How often somebody may do a thing, counted in the cache so that all processes agree.

Code spends an allowance at the moment that it chooses. To limit a whole view, see rate_limits.py.
"""

import math
import time
from dataclasses import dataclass

from django.core.cache import cache


class TooManyRequests(Exception):
    def __init__(self, retry_after: int) -> None:
        self.retry_after = retry_after


@dataclass(frozen=True)
class Allowance:
    name: str
    most: int
    seconds: int

    def spend(self, spender: object) -> None:
        """Count one more for this user id or address, and raise if that is too many."""
        window, elapsed = divmod(time.time(), self.seconds)
        key = f"allowance:{self.name}:{spender}:{window:.0f}"
        cache.add(key, 0, timeout=2 * self.seconds)
        if cache.incr(key) > self.most:
            raise TooManyRequests(math.ceil(self.seconds - elapsed))
