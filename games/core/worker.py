"""The worker: it claims each job's rows as they fall due, and runs them side by side."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import ParamSpec, TypeVar, cast

from channels.db import database_sync_to_async
from django.utils import timezone
from django_stubs_ext import StrOrPromise

from games.core.schedules import Claim, Schedule, rescheduled

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_threads = ThreadPoolExecutor(max_workers=4, thread_name_prefix="worker")


async def in_thread(
    function: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
) -> Result:
    call = database_sync_to_async(function, thread_sensitive=False, executor=_threads)
    return cast("Result", await call(*args, **kwargs))


logger = logging.getLogger(__name__)


class Job(ABC):
    title: StrOrPromise
    """As the admin's status page lists it."""
    schedule: Schedule
    capacity = 1
    """How many rows one worker has in hand at once."""
    poll_seconds = 0.5
    """How soon it notices work that another process scheduled."""

    @abstractmethod
    async def run(self, claim: Claim) -> None:
        """Do the work and set the next due time. If this raises, the lease's end is the retry."""

    def close(self) -> None:  # noqa: B027 (most jobs hold nothing)
        """The worker has stopped."""


class Chore(Job):
    """A job that needs only the database, and that nobody is watching."""

    step: Callable[[Claim], None]
    poll_seconds = 2

    async def run(self, claim: Claim) -> None:
        await in_thread(self.step, claim)


Routine = tuple[float, Callable[[], object]]
"""Work that has no row to fall due: the seconds between its runs, and what to run."""


async def every(seconds: float, chore: Callable[[], object]) -> None:
    """Run until cancelled."""
    while True:
        try:
            await in_thread(chore)
        except Exception:
            logger.exception("%s failed, and will try again", chore.__name__)
        await asyncio.sleep(seconds)


async def work(jobs: Iterable[Job]) -> None:
    """Run until cancelled."""
    async with asyncio.TaskGroup() as group:
        for job in jobs:
            group.create_task(Runner(job).run())


class Runner:
    def __init__(self, job: Job) -> None:
        self.job = job
        self.name = type(job).__name__
        self.in_hand: set[int] = set()
        self.woken = asyncio.Event()
        self.loop = asyncio.get_running_loop()

    async def run(self) -> None:
        rescheduled.connect(self.wake)
        try:
            async with asyncio.TaskGroup() as group:
                while True:
                    self.woken.clear()
                    rest = await self.start_what_is_due(group)
                    with suppress(TimeoutError):
                        async with asyncio.timeout(rest):
                            await self.woken.wait()
        finally:
            rescheduled.disconnect(self.wake)
            self.job.close()

    def wake(self, column: str | None, **signal: object) -> None:
        """Called on whichever thread committed."""
        if column in (None, self.job.schedule.column):
            self.loop.call_soon_threadsafe(self.woken.set)

    async def start_what_is_due(self, group: asyncio.TaskGroup) -> float:
        """Returns the seconds until it is worth looking again."""
        schedule, room = self.job.schedule, self.job.capacity - len(self.in_hand)
        try:
            for pk, due in await in_thread(schedule.upcoming, room, set(self.in_hand)):
                if (early := (due - timezone.now()).total_seconds()) > 0:
                    return min(early, self.job.poll_seconds)
                if claim := await in_thread(schedule.claim, pk, due):
                    self.in_hand.add(pk)
                    group.create_task(self.attempt(claim))
                else:
                    self.woken.set()
        except Exception:
            logger.exception("%s cannot look for work", self.name)
            return max(self.job.poll_seconds, 5)
        return self.job.poll_seconds

    async def attempt(self, claim: Claim) -> None:
        try:
            await self.job.run(claim)
        except asyncio.CancelledError:
            # Spares the next worker the wait for the lease, which is all that is lost if it fails.
            with suppress(Exception):
                await in_thread(self.job.schedule.release, claim, timezone.now())
            raise
        except Exception:
            logger.exception("%s failed on %s, and will try again", self.name, claim.pk)
        finally:
            self.in_hand.discard(claim.pk)
            self.woken.set()
