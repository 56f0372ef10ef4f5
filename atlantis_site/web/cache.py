"""Redis as the cache, with this process's memory standing in for it while it is down."""

from collections.abc import Iterable
from functools import cache, partialmethod
from typing import Any

from django.core.cache.backends.base import BaseCache
from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache
from redis import RedisError

from atlantis_site.monitoring.failures import RecentFailure

PATIENCE = {"socket_timeout": 1, "socket_connect_timeout": 1}


@cache
def _stores(url: str) -> tuple[RedisCache, LocMemCache, RecentFailure]:
    """Django makes a backend for each request, and each would connect to Redis afresh."""
    as_given = {"KEY_FUNCTION": lambda key, prefix, version: key}
    return (
        RedisCache(url, as_given | {"OPTIONS": PATIENCE}),
        LocMemCache(url, as_given | {"OPTIONS": {"MAX_ENTRIES": 50_000}}),
        RecentFailure("Redis does not answer, so this process counts rate limits alone"),
    )


class SharedCache(BaseCache):
    def __init__(self, url: str, params: dict[str, Any]) -> None:
        super().__init__(params)
        self.redis, self.memory, self.failure = _stores(url)

    def _call(self, method: str, *args: Any, **options: Any) -> Any:
        if not self.failure.is_on:
            try:
                return getattr(self.redis, method)(*args, **options)
            except RedisError as error:
                self.failure.note(error)
        return getattr(self.memory, method)(*args, **options)

    def _ask(self, method: str, key: str, *args: Any, **options: Any) -> Any:
        return self._call(method, self.make_key(key), *args, **options)

    add = partialmethod(_ask, "add")
    get = partialmethod(_ask, "get")
    set = partialmethod(_ask, "set")
    touch = partialmethod(_ask, "touch")
    delete = partialmethod(_ask, "delete")

    def get_many(self, keys: Iterable[str], version: int | None = None) -> dict[str, Any]:
        """In one round trip."""
        given = {self.make_key(key): key for key in keys}
        return {given[key]: value for key, value in self._call("get_many", given, version).items()}

    def incr(self, key: str, delta: int = 1, version: int | None = None) -> int:
        try:
            return int(self._ask("incr", key, delta, version))
        except ValueError:
            # The count was begun in the other store, or Redis has restarted since.
            count = max(delta, 0)
            self.add(key, count, version=version)
            return count
