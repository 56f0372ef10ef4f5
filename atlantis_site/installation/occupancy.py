"""Which processes are using the database, told by locks that end with their holder.

On PostgreSQL they are advisory locks, which every machine sees; on SQLite, locks on files
beside the database.
"""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from enum import IntEnum
from functools import cache
from pathlib import Path

import psycopg
from django.conf import settings
from django.core.files import locks
from django.core.management import CommandError
from django.db import Error, connection

from atlantis_site.installation import data_dir

logger = logging.getLogger(__name__)

PATIENCE = 2
"""Seconds that PostgreSQL may need to notice that the last holder was killed."""
NEEDS_REDIS = (
    "Another web process is using this database, and several need REDIS_URL, set for every one: "
    "without it, each would miss the others' moves and count rate limits alone. "
    "Stop the other, or set REDIS_URL."
)
IN_USE = "The site or a worker is running on this database. Stop them all first."
BEING_RESTORED = "A backup is being restored to this database. Wait for that to end."


class Lock(IntEnum):
    USE = 0x41544C00
    WEB = 0x41544C01
    MIGRATION = 0x41544C02


def lock_file(lock: Lock) -> Path:
    return Path(f"{connection.settings_dict['NAME']}.{lock.name.lower()}.lock")


class FileLocks(ExitStack):
    def take(self, lock: Lock, *, shared: bool) -> bool:
        path = lock_file(lock)
        try:
            file = path.open("a")
        except OSError as error:
            raise data_dir.unusable(path.parent, error) from error
        if locks.lock(file, (locks.LOCK_SH if shared else locks.LOCK_EX) | locks.LOCK_NB):
            self.enter_context(file)
            return True
        file.close()
        return False


class AdvisoryLocks:
    """Held on a connection of their own, and taken again if it is cut."""

    def __init__(self) -> None:
        self.held: dict[Lock, bool] = {}
        self.parameters = connection.get_connection_params()
        self.line = self.connect()

    def connect(self) -> psycopg.Connection:
        with connection.wrap_database_errors:
            return psycopg.Connection.connect(**self.parameters, autocommit=True)

    def take(self, lock: Lock, *, shared: bool) -> bool:
        function = "pg_try_advisory_lock_shared" if shared else "pg_try_advisory_lock"
        if is_ours := self.line.execute(f"SELECT {function}({lock.value})").fetchone() == (True,):
            self.held[lock] = shared
        return is_ours

    def keep(self) -> None:
        while True:
            time.sleep(1)
            try:
                self.line.execute("SELECT 1")
            except psycopg.Error:
                with suppress(Error, psycopg.Error):
                    self.recover()

    def recover(self) -> None:
        self.line.close()
        self.line = self.connect()
        for lock, shared in list(self.held.items()):
            if not self.take(lock, shared=shared):
                logger.error("Another process took the %s lock while we were cut off", lock.name)
        # The pool's connections were cut too. It would find out one by one, pausing after each.
        connection.pool.drain()  # type: ignore[attr-defined]

    def close(self) -> None:
        self.line.close()


def _new_holder() -> FileLocks | AdvisoryLocks:
    return FileLocks() if connection.vendor == "sqlite" else AdvisoryLocks()


def _insist(holder: FileLocks | AdvisoryLocks, lock: Lock, reason: str, *, shared: bool) -> None:
    deadline = time.monotonic() + PATIENCE
    while not holder.take(lock, shared=shared):
        if time.monotonic() > deadline:
            raise CommandError(reason)
        time.sleep(0.1)


@cache
def as_worker() -> FileLocks | AdvisoryLocks:
    """Use the database for as long as this process lives."""
    holder = _new_holder()
    _insist(holder, Lock.USE, BEING_RESTORED, shared=True)
    if isinstance(holder, AdvisoryLocks):
        threading.Thread(target=holder.keep, daemon=True).start()
    return holder


@cache
def as_web_process() -> None:
    _insist(as_worker(), Lock.WEB, NEEDS_REDIS, shared=bool(settings.REDIS_URL))


@contextmanager
def alone() -> Iterator[None]:
    with closing(_new_holder()) as holder:
        _insist(holder, Lock.USE, IN_USE, shared=False)
        yield


@contextmanager
def migrating() -> Iterator[None]:
    """Processes that start together take turns."""
    with closing(_new_holder()) as holder:
        while not holder.take(Lock.MIGRATION, shared=False):
            time.sleep(0.1)
        yield
