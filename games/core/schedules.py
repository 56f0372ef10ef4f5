"""Work that falls due at a time kept in an indexed column, shared among any number of workers."""

from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any

from django.db import models, transaction
from django.dispatch import Signal
from django.utils import timezone

from games.core.locking import writing

STEPS_AT_A_TIME = 10
"""Of work that has many transactions. A request does the first few, and a worker the rest."""

# Heard by this process's worker. Workers elsewhere find out when they next poll.
rescheduled = Signal()


def wake_worker(column: str | None = None) -> None:
    """Every job that wakes makes a query, so whatever happens often names its schedule's column."""
    transaction.on_commit(lambda: rescheduled.send(None, column=column), robust=True)


@dataclass(frozen=True)
class Claim:
    pk: int
    until: datetime


@dataclass(frozen=True)
class Schedule:
    """To claim a row is to put off its due time by the lease.

    So work that fails, or whose worker is killed, falls due again by itself. Work that outlasts
    its lease may be begun twice, and must check before it writes.
    """

    model: type[models.Model]
    column: str
    lease: timedelta
    only: models.Q = field(default_factory=models.Q)
    """For schedules that divide one column's rows between them."""

    def upcoming(self, limit: int, skip: Collection[int] = ()) -> list[tuple[int, datetime]]:
        """The keys and due times of the rows that are due soonest."""
        rows = self._scheduled.exclude(pk__in=skip) if skip else self._scheduled
        return list(rows[:limit])

    @cached_property
    def _scheduled(self) -> models.QuerySet[Any, tuple[int, datetime]]:
        """Built once, since it is asked for several times a second even on an idle site."""
        rows = self._rows(**{f"{self.column}__isnull": False}).filter(self.only)
        return rows.order_by(self.column).values_list("pk", self.column)

    def claim(self, pk: int, due: datetime) -> Claim | None:
        """None if the due time is no longer `due`, as when another worker came first."""
        until = timezone.now() + self.lease
        return Claim(pk, until) if self._move(pk, due, until) else None

    def take(self, pk: int) -> Claim:
        """Claim a row in the transaction that makes the work, from whoever may have it."""
        until = timezone.now() + self.lease
        self._rows(pk=pk).update(**{self.column: until})
        return Claim(pk, until)

    def release(self, claim: Claim, due: datetime | None, **progress: object) -> None:
        """Set when the row is next due, unless something else has since it was claimed."""
        self._move(claim.pk, claim.until, due, **progress)

    def _move(self, pk: int, old: datetime, new: datetime | None, **progress: object) -> bool:
        with writing():
            row = self._rows(pk=pk, **{self.column: old})
            return bool(row.update(**{self.column: new}, **progress))

    def _rows(self, **conditions: object) -> models.QuerySet[Any]:
        return self.model._default_manager.filter(**conditions)
