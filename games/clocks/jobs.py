import asyncio

from django.utils.translation import gettext_lazy as _

from games.clocks import deadlines, downtime, review, suspensions, vacations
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


class Absences(Chore):
    title = _("Warnings of absence")
    schedule = review.SCHEDULE
    step = staticmethod(review.review)


class Suspensions(Chore):
    title = _("Games of suspended players")
    schedule = suspensions.SCHEDULE
    step = staticmethod(suspensions.carry_on)


def jobs() -> list[Job]:
    return [Timeouts(), Vacations(), Absences(), Suspensions()]


def routines() -> list[Routine]:
    return [(downtime.BEAT_SECONDS, downtime.beat)]
