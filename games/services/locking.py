"""One writer at a time for each game."""

import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from django.db import connection, transaction

from games.models import Game
from games.services.prepared import Select

# SQLite has one writer anyway, and its own way of waiting sleeps for up to seconds.
_sqlite_writer = threading.RLock()

_for_update = Select(lambda key: Game.objects.select_for_update().filter(pk=key))


@contextmanager
def writing() -> Iterator[None]:
    """A transaction that will write."""
    queue: AbstractContextManager[object] = (
        _sqlite_writer if connection.vendor == "sqlite" else nullcontext()
    )
    with queue, transaction.atomic():
        yield


@contextmanager
def locked(game_id: int) -> Iterator[Game]:
    """A transaction in which nobody else can change this game. Raises `Game.DoesNotExist`."""
    with writing():
        yield _for_update.get(game_id)
