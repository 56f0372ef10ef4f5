"""Transactions, and the one order in which they take their locks.

1. The heartbeat, or the turn to delete or to name an account.
2. People, by rising id: `writing(*people)`.
3. Games, by rising id: `locked(game_id)`.
4. Whatever hangs on those, such as a ladder of ratings.

A transaction that keeps to this order cannot deadlock with another. One that would break the order
of people and games fails at once on either database, so that any test of it shows the mistake.
"""

import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import TypeVar

from django.db import connection, transaction
from django.utils.translation import gettext as _

from accounts import turns
from accounts.models import User
from games.core.models import Game
from games.core.prepared import Select
from games.core.refusals import Refused

Step = TypeVar("Step")

_PERSON, _GAME = 2, 3

# SQLite has one writer anyway, and its own way of waiting sleeps for up to seconds.
_sqlite_writer = threading.RLock()

_for_update = Select(lambda key: Game.objects.select_for_update().filter(pk=key))


class AccountGone(Refused):
    def __init__(self) -> None:
        super().__init__(_("That account has been deleted."))


class OutOfOrder(RuntimeError):
    pass


class _Transaction(threading.local):
    locks: set[tuple[int, int]] | None = None

    def note(self, kind: int, key: int) -> None:
        assert self.locks is not None
        if (kind, key) not in self.locks and any(held > (kind, key) for held in self.locks):
            raise OutOfOrder(f"{(kind, key)} is asked for after {max(self.locks)}")
        self.locks.add((kind, key))


_current = _Transaction()


@contextmanager
def writing(*people: User | None) -> Iterator[None]:
    """A transaction that will write. Raises `AccountGone`.

    Name whomever its new rows will point to. Until it ends, none of them can begin to be deleted,
    and whatever is counted for one of them stays true.
    """
    # An open transaction has SQLite's lock already, and the head of the queue is waiting for it.
    must_queue = connection.vendor == "sqlite" and not connection.in_atomic_block
    queue: AbstractContextManager[object] = _sqlite_writer if must_queue else nullcontext()
    outer = _current.locks
    _current.locks = set() if outer is None else outer
    try:
        with queue, transaction.atomic():
            if people:
                _lock_people(sorted({person.pk for person in people if person}))
            yield
    finally:
        _current.locks = outer


def _lock_people(keys: list[int]) -> None:
    for key in keys:
        _current.note(_PERSON, key)
    # NO KEY, or a move that holds its game would wait here to commit a notice for one of them.
    people = User.objects.select_for_update(no_key=True).filter(pk__in=keys, deletion_due=None)
    if len(people.order_by("pk").values_list("pk")) < len(keys):
        raise AccountGone


@contextmanager
def locked(game_id: int, *people: User | None) -> Iterator[Game]:
    """`writing`, while nobody else can change this game. Raises `Game.DoesNotExist`."""
    with writing(*people):
        _current.note(_GAME, game_id)
        yield _for_update.get(game_id)


@contextmanager
def deleting_accounts() -> Iterator[None]:
    """One at a time, since two accounts can share rows, such as their blocks of each other."""
    with writing():
        turns.take(turns.Turn.DELETING)
        yield


def giving_way(steps: Iterable[Step]) -> Iterator[Step]:
    """For a run of transactions. SQLite keeps no queue, so each is followed by as long a rest."""
    took = 0.0
    for step in steps:
        if connection.vendor == "sqlite":
            time.sleep(took)
        began = time.perf_counter()
        yield step
        took = min(time.perf_counter() - began, 0.05)
