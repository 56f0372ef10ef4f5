import asyncio
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

from channels.db import database_sync_to_async
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.core.schedules import Claim
from games.core.worker import Job, in_thread
from games.notices import delivery
from games.notices.models import Transport


class NoticeDelivery(Job):
    """Sends on threads of its own, of which no one person, nor the mail server, may hold many."""

    title = _("Notice delivery")
    schedule = delivery.SCHEDULE
    capacity = 16
    lane_width = 3
    lane_wait = timedelta(seconds=3)
    poll_seconds = 2

    def __init__(self) -> None:
        self.threads = ThreadPoolExecutor(self.capacity, thread_name_prefix="notices")
        self.sending: Counter[int | str] = Counter()

    async def run(self, claim: Claim) -> None:
        parcel = await in_thread(delivery.prepare, claim)
        if parcel is None:
            return
        notice = parcel.notice
        lane = notice.transport if notice.transport == Transport.MAIL else notice.user_id
        if self.sending[lane] >= self.lane_width:
            await in_thread(self.schedule.release, claim, timezone.now() + self.lane_wait)
            return
        self.sending[lane] += 1
        try:
            await self.see_through(parcel)
        finally:
            self.sending -= Counter([lane])

    async def see_through(self, parcel: delivery.Parcel) -> None:
        """A worker that is told to stop finishes first, or the next would send the notice again."""
        deliver = database_sync_to_async(
            delivery.deliver, thread_sensitive=False, executor=self.threads
        )
        attempt = asyncio.ensure_future(deliver(parcel))
        try:
            await asyncio.shield(attempt)
        finally:
            await asyncio.wait([attempt])

    def close(self) -> None:
        self.threads.shutdown(wait=False)


class NoticePruning(Job):
    title = _("Notice pruning")
    schedule = delivery.EXPIRY
    poll_seconds = 600

    async def run(self, claim: Claim) -> None:
        await in_thread(delivery.prune, claim)


def jobs() -> list[Job]:
    return [NoticeDelivery(), NoticePruning()]
