"""The channel layer. Groups are kept in each process, and what is sent to one is relayed to all.

So Redis holds nothing that a restart could lose. Without it, or while it is down, messages go
through the database instead. One that is lost even so is made up for by the pages' heartbeats.
"""

import asyncio
import contextvars
import json
import uuid
from contextlib import suppress
from datetime import timedelta

from channels.db import database_sync_to_async
from django.db import Error
from django.utils import timezone
from redis import Redis, RedisError
from redis.asyncio import Redis as AsyncRedis

from atlantis_site.models import Bulletin
from atlantis_site.monitoring import metrics
from atlantis_site.monitoring.failures import RecentFailure
from atlantis_site.sockets.local_layer import LocalLayer, Message
from games.core.locking import writing
from games.core.worker import in_thread

POLL_SECONDS = 0.25
REDIS_PATIENCE = 1
BULLETIN_LIFE = timedelta(minutes=1)


class RelayLayer(LocalLayer):
    has_every_socket = False
    """True in a lone web process, which has nobody to relay to."""

    def __init__(self, redis_url: str = "", prefix: str = "atlantis") -> None:
        super().__init__()
        self.name = uuid.uuid4().hex
        self.redis_url, self.topic = redis_url, f"{prefix}.processes"
        patience = {"socket_timeout": REDIS_PATIENCE, "socket_connect_timeout": REDIS_PATIENCE}
        self.redis = Redis.from_url(redis_url, **patience) if redis_url else None
        self.redis_outage = RecentFailure(
            "Redis does not answer, so updates go through the database"
        )
        self.database_outage = RecentFailure("The database is not relaying updates")
        self.listeners: list[asyncio.Task[None]] = []

    def broadcast(self, group: str, message: Message) -> None:
        """Send to a group's members in every process.

        It blocks, for up to `REDIS_PATIENCE` if Redis hangs, so call it from a thread.
        """
        super().broadcast(group, message)
        if not self.has_every_socket and not self._publish(group, message):
            self._post(group, message)

    async def group_send(self, group: str, message: Message) -> None:
        await database_sync_to_async(self.broadcast)(group, message)

    async def new_channel(self, prefix: str = "specific.") -> str:
        """A process begins to listen when its first socket opens."""
        if not self.listeners or self.listeners[0].get_loop() is not asyncio.get_running_loop():
            subscribed = asyncio.Event()
            ears = [self._read_bulletins(), *([self._subscribe(subscribed)] if self.redis else [])]
            self.listeners = [asyncio.create_task(e, context=contextvars.Context()) for e in ears]
            if self.redis:
                with suppress(TimeoutError):
                    await asyncio.wait_for(subscribed.wait(), REDIS_PATIENCE)
        return str(await super().new_channel(prefix))

    async def stop_listening(self) -> None:
        for listener in self.listeners:
            listener.cancel()
        await asyncio.gather(*self.listeners, return_exceptions=True)
        self.listeners = []

    def _publish(self, group: str, message: Message) -> bool:
        if not self.redis or self.redis_outage.is_on:
            return False
        try:
            self.redis.publish(self.topic, json.dumps([self.name, group, message]))
        except (RedisError, OSError) as error:
            self.redis_outage.note(error)
            return False
        metrics.RELAYED.labels("redis").inc()
        return True

    def _post(self, group: str, message: Message) -> None:
        try:
            with writing():
                Bulletin.objects.filter(posted__lt=timezone.now() - BULLETIN_LIFE).delete()
                Bulletin.objects.create(sender=self.name, group=group, message=message)
        except Error as error:
            self.database_outage.note(error)
        else:
            metrics.RELAYED.labels("database").inc()

    async def _subscribe(self, subscribed: asyncio.Event) -> None:
        while True:
            # With redis-py's default time-out, a subscription that idles for five seconds fails.
            redis = AsyncRedis.from_url(self.redis_url, socket_timeout=None, socket_keepalive=True)
            try:
                async with redis, redis.pubsub() as subscription:
                    await subscription.subscribe(self.topic)
                    async for heard in subscription.listen():
                        subscribed.set()
                        if heard["type"] == "message":
                            self._hear(*json.loads(heard["data"]))
            except (RedisError, OSError) as error:
                self.redis_outage.note(error)
            await asyncio.sleep(REDIS_PATIENCE)

    async def _read_bulletins(self) -> None:
        last, since = 0, timezone.now() - timedelta(seconds=POLL_SECONDS)
        while True:
            await asyncio.sleep(POLL_SECONDS)
            fresh = Bulletin.objects.filter(pk__gt=last, posted__gte=since).order_by("pk")
            try:
                for bulletin in await in_thread(list, fresh):
                    last = bulletin.pk
                    self._hear(bulletin.sender, bulletin.group, bulletin.message)
            except Error as error:
                self.database_outage.note(error)

    def _hear(self, sender: str, group: str, message: Message) -> None:
        if sender != self.name:
            self.deliver(group, message)
