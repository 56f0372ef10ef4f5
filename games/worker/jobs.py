"""All that a worker does."""

import asyncio

from games.worker import loop, notices
from games.worker.bot_turns import BotTurns
from games.worker.guest_expiry import GuestExpiry
from games.worker.timeouts import Timeouts, keep_heartbeat


def jobs() -> list[loop.Job]:
    return [BotTurns(), Timeouts(), GuestExpiry(), *notices.jobs()]


async def work() -> None:
    """Run until cancelled."""
    async with asyncio.TaskGroup() as group:
        group.create_task(keep_heartbeat())
        group.create_task(loop.work(jobs()))
