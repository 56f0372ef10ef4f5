"""Work that concerns one person across their games."""

from games.services.clocks import vacations
from games.services.people import departure, guests
from games.services.schedules import Claim
from games.worker.database import in_thread
from games.worker.loop import Job


class GuestExpiry(Job):
    schedule = guests.SCHEDULE
    poll_seconds = 60

    async def run(self, claim: Claim) -> None:
        await in_thread(guests.expire_if_idle, claim)


class Departures(Job):
    schedule = departure.SCHEDULE
    poll_seconds = 2

    async def run(self, claim: Claim) -> None:
        await in_thread(departure.carry_on, claim)


class Vacations(Job):
    schedule = vacations.SCHEDULE
    poll_seconds = 2

    async def run(self, claim: Claim) -> None:
        await in_thread(vacations.tell_tables, claim)
