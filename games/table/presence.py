"""Who has a table open. It is kept in the cache, so a crash leaves nobody there for long."""

from collections.abc import Iterable
from typing import NamedTuple

from django.core.cache import cache

SPECTATORS = 0
LASTS_SECONDS = 70
"""A page in a background tab may send its heartbeat only once a minute."""


def _key(game_id: int, seat: int | None) -> str:
    return f"here:{game_id}:{seat or SPECTATORS}"


class Company(NamedTuple):
    here: list[int]
    """The seats that are here, and `SPECTATORS` if any is."""
    has_just_arrived: bool


def arrive(game_id: int, seat: int | None, players: int) -> Company:
    key = _key(game_id, seat)
    is_news = not cache.touch(key, LASTS_SECONDS) and cache.add(key, 1, LASTS_SECONDS)
    return Company(here(game_id, range(1, players + 1)), is_news)


def leave(game_id: int, seat: int | None) -> None:
    cache.delete(_key(game_id, seat))


def here(game_id: int, seats: Iterable[int]) -> list[int]:
    """Those of the seats that are here, and `SPECTATORS` if any is."""
    keys = {_key(game_id, seat): seat for seat in (SPECTATORS, *seats)}
    return sorted(keys[key] for key in cache.get_many(keys))
