"""The channel layer. Groups are kept in each process, and what is sent to one is relayed to all.

So Redis holds nothing that a restart could lose. Without it, or while it is down, messages go
through the database instead. One that is lost even so is made up for by the pages' heartbeats.
"""

import asyncio
import contextvars
import uuid
from contextlib import suppress
from datetime import timedelta

from asgiref.sync import sync_to_async
from channels_redis.pubsub import RedisPubSubChannelLayer
from django.db import Error
from django.utils import timezone
from redis import RedisError

from atlantis_site.models import Bulletin
from atlantis_site.monitoring import metrics
from atlantis_site.monitoring.failures import RecentFailure
from atlantis_site.sockets.local_layer import LocalLayer, Message
from games.core.locking import writing
from games.core.worker import in_thread

EVERY_PROCESS = "processes"
POLL_SECONDS = 0.25
REDIS_PATIENCE = 1
BULLETIN_LIFE = timedelta(minutes=1)


class RelayLayer(LocalLayer):
    has_every_socket = False
    """True in a lone web process, which has nobody to relay to."""

    def __init__(self, redis_url: str = "", prefix: str = "atlantis") -> None:
        super().__init__()
        self.name = uuid.uuid4().hex
        self.redis: RedisPubSubChannelLayer | None = None
        if redis_url:
            # With redis-py's default time-out, a subscription that idles for five seconds fails.
            host = {"address": redis_url, "socket_timeout": None, "socket_keepalive": True}
            self.redis = RedisPubSubChannelLayer(hosts=[host], prefix=prefix)
        self.redis_outage = RecentFailure(
            "Redis does not answer, so updates go through the database"
        )
        self.database_outage = RecentFailure("The database is not relaying updates")
        self.listeners: list[asyncio.Task[None]] = []
        self.relaying: set[asyncio.Task[None]] = set()

    async def group_send(self, group: str, message: Message) -> None:
        self.deliver(group, message)
        if not self.has_every_socket:
            await self._relay(group, message)

    def group_send_nowait(self, group: str, message: Message) -> None:
        """This process's sockets have it at once, and the other processes soon."""
        self.deliver(group, message)
        if not self.has_every_socket:
            # Not the sender's context, which may be that of a request that has since ended.
            task = asyncio.create_task(self._relay(group, message), context=contextvars.Context())
            self.relaying.add(task)
            task.add_done_callback(self.relaying.discard)

    async def _relay(self, group: str, message: Message) -> None:
        if not await self._publish(group, message):
            try:
                await sync_to_async(self._post)(group, message)
            except Error as error:
                self.database_outage.note(error)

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
        if self.redis:
            await self.redis.flush()

    async def _publish(self, group: str, message: Message) -> bool:
        if not self.redis or self.redis_outage.is_on:
            return False
        envelope = {"sender": self.name, "group": group, "message": message}
        try:
            async with asyncio.timeout(REDIS_PATIENCE):
                await self.redis.group_send(EVERY_PROCESS, envelope)
        except (RedisError, OSError) as error:
            self.redis_outage.note(error)
            return False
        metrics.RELAYED.labels("redis").inc()
        return True

    def _post(self, group: str, message: Message) -> None:
        with writing():
            Bulletin.objects.filter(posted__lt=timezone.now() - BULLETIN_LIFE).delete()
            Bulletin.objects.create(sender=self.name, group=group, message=message)
        metrics.RELAYED.labels("database").inc()

    async def _subscribe(self, subscribed: asyncio.Event) -> None:
        """Once it is made, redis-py renews a subscription by itself after a break."""
        assert self.redis
        while not subscribed.is_set():
            try:
                channel = await self.redis.new_channel()
                await self.redis.group_add(EVERY_PROCESS, channel)
                subscribed.set()
            except (RedisError, OSError) as error:
                self.redis_outage.note(error)
                await self.redis.flush()
                await asyncio.sleep(REDIS_PATIENCE)
        while True:
            self._hear(**await self.redis.receive(channel))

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
