"""The threads on which the moves that come over sockets are written.

`database_sync_to_async` would do, but its hand-overs cost a tenth of a whole move, and on its one
thread a move would queue behind every socket's look-ups.
"""

import asyncio
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import cache
from queue import SimpleQueue
from typing import Any, Generic, TypeVar

from channels.layers import get_channel_layer
from django.db import Error, close_old_connections, connection

from games.core import announcing

POSTGRES_THREADS = 4
"""SQLite has one writer at a time. PostgreSQL can take one game's move while another's waits."""

Result = TypeVar("Result")

# The loop keeps only weak references to its tasks.
_orphans: set[asyncio.Task[None]] = set()


@asynccontextmanager
async def written(work: Callable[[], Result]) -> AsyncIterator[Result]:
    """Give what `work` returns, and send its announcements on leaving.

    It runs without the caller's context, and so without its language.
    """
    job = _Job(work)
    _queue().put(job)
    try:
        yield await job.outcome
    finally:
        if not job.outcome.cancelled():
            await job.announce()


class _Job(Generic[Result]):
    def __init__(self, work: Callable[[], Result]) -> None:
        self.work = work
        self.outcome: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self.announcements: list[announcing.Announcement] = []

    def run(self) -> None:
        try:
            with announcing.collected() as self.announcements:
                result = self.work()
        except Exception as error:
            self._reply(self.outcome.set_exception, error)
        else:
            self._reply(self.outcome.set_result, result)

    async def announce(self) -> None:
        for group, message in self.announcements:
            await get_channel_layer().group_send(group, message)

    def _reply(self, settle: Callable[[Any], None], value: object) -> None:
        def on_the_loop() -> None:
            if self.outcome.cancelled():
                # The caller has gone, but the others at the table have not.
                _orphans.add(task := asyncio.create_task(self.announce()))
                task.add_done_callback(_orphans.discard)
            else:
                settle(value)

        with suppress(RuntimeError):  # The loop has closed.
            self.outcome.get_loop().call_soon_threadsafe(on_the_loop)


@cache
def _queue() -> SimpleQueue[_Job[Any]]:
    jobs: SimpleQueue[_Job[Any]] = SimpleQueue()
    for _ in range(1 if connection.vendor == "sqlite" else POSTGRES_THREADS):
        threading.Thread(target=_work, args=[jobs], name="writer", daemon=True).start()
    return jobs


def _work(jobs: SimpleQueue[_Job[Any]]) -> None:
    while True:
        jobs.get().run()
        # This thread must outlive any trouble with the database.
        with suppress(Error):
            close_old_connections()
