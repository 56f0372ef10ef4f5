"""Each user's allowances, however many tokens they have."""

import math
import time

from django.conf import settings
from django.core.cache import cache

from accounts.models import User


class TooManyRequests(Exception):
    def __init__(self, retry_after: int) -> None:
        self.retry_after = retry_after


def spend(user: User, allowance: str = "request") -> None:
    # Counted here because allauth's limits pass every GET, and ninja's are not thread-safe.
    most, seconds = settings.API_RATE_LIMITS[allowance]
    window, elapsed = divmod(time.time(), seconds)
    key = f"api:{allowance}:{user.pk}:{window:.0f}"
    cache.add(key, 0, timeout=2 * seconds)
    if cache.incr(key) > most:
        raise TooManyRequests(math.ceil(seconds - elapsed))
