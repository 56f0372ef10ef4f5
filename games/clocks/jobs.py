import asyncio

from django.utils.translation import gettext_lazy as _

from games.clocks import deadlines, downtime, vacations
from games.core.schedules import Claim
from games.core.worker import Chore, Job, Routine, in_thread


class Timeouts(Job):
    title = _("Time-outs")
    schedule = deadlines.SCHEDULE
    capacity = 2

    async def run(self, claim: Claim) -> None:
        while not await in_thread(downtime.beat):
            await asyncio.sleep(downtime.BEAT_SECONDS)
        await in_thread(deadlines.time_out, claim)


class Vacations(Chore):
    title = _("Vacations")
    schedule = vacations.SCHEDULE
    step = staticmethod(vacations.tell_tables)


def jobs() -> list[Job]:
    return [Timeouts(), Vacations()]


def routines() -> list[Routine]:
    return [(downtime.BEAT_SECONDS, downtime.beat)]
