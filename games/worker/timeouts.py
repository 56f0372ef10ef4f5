import asyncio
import logging

from games.services.clocks import deadlines, downtime
from games.services.schedules import Claim
from games.worker.database import in_thread
from games.worker.loop import Job

logger = logging.getLogger(__name__)


class Timeouts(Job):
    schedule = deadlines.SCHEDULE
    capacity = 2

    async def run(self, claim: Claim) -> None:
        await in_thread(deadlines.time_out, claim)


async def keep_heartbeat() -> None:
    while True:
        try:
            await in_thread(downtime.beat)
        except Exception:
            logger.exception("The heartbeat failed, and will try again")
        await asyncio.sleep(downtime.BEAT_SECONDS)
