"""Channels' in-memory layer, with a way to send to it from any thread."""

import asyncio
import time
from typing import Any

from channels.layers import InMemoryChannelLayer

SWEEP_SECONDS = 1

Message = dict[str, Any]


class LocalLayer(InMemoryChannelLayer):  # type: ignore[misc]
    loop: asyncio.AbstractEventLoop | None = None
    """Where this process's sockets run. A worker or a command has none."""
    swept = 0.0

    async def group_add(self, group: str, channel: str) -> None:
        self.loop = asyncio.get_running_loop()
        await super().group_add(group, channel)

    def broadcast(self, group: str, message: Message) -> None:
        """Send to a group's members in this process, without waiting for their loop.

        `async_to_sync` would wait: with SQLite's lock held, and for ever if the server has stopped.
        """
        if group in self.groups and self.loop and self.loop.is_running():
            self.loop.call_soon_threadsafe(self.deliver, group, message)

    def deliver(self, group: str, message: Message) -> None:
        """On the loop. Members share the message, and one whose queue is full misses it."""
        for channel in self.groups.get(group, ()):
            if channel not in self.channels:
                self.channels[channel] = asyncio.Queue(self.capacity)
            if not self.channels[channel].full():
                self.channels[channel].put_nowait((time.time() + self.expiry, message))

    def _clean_expired(self) -> None:
        """Channels would look at every socket's queue for each message."""
        if time.monotonic() - self.swept > SWEEP_SECONDS:
            self.swept = time.monotonic()
            super()._clean_expired()
