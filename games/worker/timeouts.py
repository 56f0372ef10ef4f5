import asyncio

from games.services.clocks import deadlines, downtime
from games.services.schedules import Claim
from games.worker.database import in_thread
from games.worker.loop import Job


class Timeouts(Job):
    schedule = deadlines.SCHEDULE
    capacity = 2

    async def run(self, claim: Claim) -> None:
        while not await in_thread(downtime.beat):
            await asyncio.sleep(downtime.BEAT_SECONDS)
        await in_thread(deadlines.time_out, claim)
