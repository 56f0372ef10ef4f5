"""Who this process has heard from lately. It is kept in memory, and only changes are stored.

There is no timer: whoever is heard from when storing is due does it for everybody. If nobody is,
or the process dies, its lookout runs out and takes all its sightings with it.
"""

import logging
import threading
import uuid
from collections.abc import Hashable, Iterator
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db import DatabaseError
from django.utils import timezone

from games.core.locking import writing
from games.presence.models import Lookout, Sighting

logger = logging.getLogger(__name__)

SILENCE = timedelta(seconds=80)
"""A page in a background tab may send its heartbeat only once a minute."""
BETWEEN_PAGES = timedelta(seconds=15)
STORED_EVERY = timedelta(seconds=15)
LEASE = SILENCE + STORED_EVERY
SWEPT_AFTER = timedelta(hours=1)
ROWS_AT_A_TIME = 100


class Caller(NamedTuple):
    user_id: int
    is_program: bool = False


class Register:
    def __init__(self) -> None:
        self.id = uuid.uuid4()
        self.heard: dict[tuple[Caller, Hashable], datetime] = {}
        """Until when each of a caller's lines, such as a socket, counts."""
        self.stored: set[Caller] = set()
        self.due = timezone.now()
        self._hearing, self._storing = threading.Lock(), threading.Lock()

    def hear(self, caller: Caller, line: Hashable = None) -> bool:
        """Makes no query. Returns whether to call `store` now."""
        now = timezone.now()
        with self._hearing:
            self.heard[caller, line] = now + SILENCE
            if caller in self.stored and now < self.due:
                return False
            self.due = now + STORED_EVERY
        return True

    def hang_up(self, caller: Caller, line: Hashable) -> None:
        with self._hearing:
            self.heard[caller, line] = timezone.now() + BETWEEN_PAGES

    def store(self) -> None:
        with self._storing:
            try:
                self._renew()
                self._store_changes()
            except DatabaseError:
                # No page or request should fail for this, and the next call makes up for it.
                logger.exception("Cannot store who is around")

    def _renew(self) -> None:
        now = timezone.now()
        with writing():
            if not Lookout.objects.filter(pk=self.id).update(until=now + LEASE):
                Lookout.objects.filter(until__lt=now - SWEPT_AFTER).delete()
                Lookout.objects.create(pk=self.id, until=now + LEASE)
                self.stored = set()

    def _store_changes(self) -> None:
        now = timezone.now()
        with self._hearing:
            self.heard = {line: until for line, until in self.heard.items() if until > now}
            here = {caller for caller, _line in self.heard}
        for is_program, user_ids in _in_batches(self.stored - here):
            with writing():
                own = Sighting.objects.filter(lookout=self.id, is_program=is_program)
                own.filter(user__in=user_ids).delete()
        self.stored &= here
        for is_program, user_ids in _in_batches(here - self.stored):
            rows = [
                Sighting(lookout_id=self.id, user_id=pk, is_program=is_program) for pk in user_ids
            ]
            with writing():
                Sighting.objects.bulk_create(rows, ignore_conflicts=True)
        self.stored = here


def _in_batches(callers: set[Caller]) -> Iterator[tuple[bool, list[int]]]:
    for is_program in (False, True):
        user_ids = [caller.user_id for caller in callers if caller.is_program == is_program]
        for start in range(0, len(user_ids), ROWS_AT_A_TIME):
            yield is_program, user_ids[start : start + ROWS_AT_A_TIME]


current = Register()
