"""All that a worker does: every feature's `jobs()` and `routines()`."""

import asyncio

from games import features
from games.core import worker


def jobs() -> list[worker.Job]:
    return [job for module in features.load("jobs") for job in module.jobs()]


async def work() -> None:
    """Run until cancelled."""
    async with asyncio.TaskGroup() as group:
        for module in features.load("jobs"):
            for routine in getattr(module, "routines", list)():
                group.create_task(worker.every(*routine))
        group.create_task(worker.work(jobs()))
