"""A game after each row of its log, kept for the games most lately looked back on."""

import threading

from django.db import transaction

from games.core import snapshots
from games.core.models import Game
from games.core.snapshots import Snapshot

CACHED_GAMES = 20

Snapshots = tuple[Snapshot, ...]
"""Indexed by seq. It holds secrets: show it only through `Viewpoint`."""

_cache: dict[tuple[int, str], Snapshots] = {}
_cache_lock = threading.Lock()


def every_row_of(game: Game) -> Snapshots:
    """Replays only the rows that this process has not yet seen."""
    key = (game.pk, game.secret)
    rows = _cache.get(key, ())
    if len(rows) <= game.seq:
        rows += tuple(snapshots.replay(game, rows[-1] if rows else None))
    transaction.on_commit(lambda: _keep(key, rows))
    return rows[: game.seq + 1]


def _keep(key: tuple[int, str], rows: Snapshots) -> None:
    with _cache_lock:
        _cache.pop(key, None)
        _cache[key] = rows
        if len(_cache) > CACHED_GAMES:
            del _cache[next(iter(_cache))]
