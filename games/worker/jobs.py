"""All that a worker does."""

import asyncio

from games.services.clocks import downtime
from games.services.people import sessions
from games.worker import loop, notices
from games.worker.bot_turns import BotTurns, DesertedGames
from games.worker.people import Departures, GuestExpiry, RatingRework, Vacations
from games.worker.timeouts import Timeouts


def jobs() -> list[loop.Job]:
    bots = BotTurns()
    people = [Vacations(), Departures(), GuestExpiry(), RatingRework()]
    return [bots, DesertedGames(bots), Timeouts(), *people, *notices.jobs()]


async def work() -> None:
    """Run until cancelled."""
    async with asyncio.TaskGroup() as group:
        group.create_task(loop.every(downtime.BEAT_SECONDS, downtime.beat))
        group.create_task(loop.every(60 * 60, sessions.delete_expired))
        group.create_task(loop.work(jobs()))
