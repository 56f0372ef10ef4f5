"""A game after each row of its log, kept for the games most lately looked back on."""

import threading

from django.db import transaction

from games.models import Game
from games.services import snapshots
from games.services.snapshots import Snapshot

CACHED_GAMES = 20

Past = tuple[Snapshot, ...]
"""Indexed by seq. It holds secrets: show it only through `Eyes`."""

_cache: dict[tuple[int, str], Past] = {}
_cache_lock = threading.Lock()


def past_of(game: Game) -> Past:
    """Replays only the rows that this process has not yet seen."""
    key = (game.pk, game.secret)
    past = _cache.get(key, ())
    if len(past) <= game.seq:
        past += tuple(snapshots.replay(game, past[-1] if past else None))
    transaction.on_commit(lambda: _keep(key, past))
    return past[: game.seq + 1]


def _keep(key: tuple[int, str], past: Past) -> None:
    with _cache_lock:
        _cache.pop(key, None)
        _cache[key] = past
        if len(_cache) > CACHED_GAMES:
            del _cache[next(iter(_cache))]
