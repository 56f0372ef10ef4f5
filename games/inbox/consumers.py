"""The socket that keeps a page's counts current, and by which its person is known to be around."""

import asyncio
import json
import time
from typing import Any

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer

from games.inbox import services
from games.inbox.counts import counts_of
from games.presence import services as presence

RECOUNT_SECONDS = 60
"""In case an announcement was lost."""
FRAMES_FIRST = 0.1
"""Seconds for which counting waits, so that it does not delay the move that caused it."""


class CountsConsumer(AsyncWebsocketConsumer):  # type: ignore[misc]
    counted = 0.0

    async def connect(self) -> None:
        if not self.scope["user"].is_authenticated:
            await self.close()
            return
        await self.accept()
        await presence.page_heard(self.scope["user"], self.channel_name)
        await self.count()

    async def disconnect(self, code: int) -> None:
        if self.counted:
            presence.page_closed(self.scope["user"], self.channel_name)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        await presence.page_heard(self.scope["user"], self.channel_name)
        if time.monotonic() - self.counted >= RECOUNT_SECONDS:
            await self.count()
        else:
            await self.send(self.counts)

    async def inbox_changed(self, message: dict[str, Any]) -> None:
        await asyncio.sleep(FRAMES_FIRST)
        await self.count()

    async def count(self) -> None:
        # Groups forget their members after a day. Channels leaves them when the socket closes.
        self.groups = [services.group_of(self.scope["user"].pk)]
        await self.channel_layer.group_add(self.groups[0], self.channel_name)
        self.counted = time.monotonic()
        counts = await database_sync_to_async(counts_of)(self.scope["user"])
        self.counts = json.dumps(counts._asdict())
        await self.send(self.counts)
