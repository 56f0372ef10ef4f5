from games.services.people import guests
from games.services.schedules import Claim
from games.worker.database import in_thread
from games.worker.loop import Job


class GuestExpiry(Job):
    schedule = guests.SCHEDULE
    poll_seconds = 60

    async def run(self, claim: Claim) -> None:
        await in_thread(guests.expire_if_idle, claim)
