"""Channels' in-memory layer, without the task, queue and copy that it makes for each recipient."""

import asyncio
import time
from typing import Any

from channels.exceptions import ChannelFull
from channels.layers import InMemoryChannelLayer

SWEEP_SECONDS = 1

Message = dict[str, Any]


class LocalLayer(InMemoryChannelLayer):  # type: ignore[misc]
    """A channel has one reader. A group's members share a message, so none may change it."""

    def __init__(self) -> None:
        super().__init__()
        self.readers: dict[str, asyncio.Future[Message]] = {}
        self.swept = 0.0

    async def send(self, channel: str, message: Message) -> None:
        if not self._hand_over(channel, message):
            raise ChannelFull(channel)

    async def group_send(self, group: str, message: Message) -> None:
        self.deliver(group, message)

    def deliver(self, group: str, message: Message) -> None:
        """To a group's members in this process. One whose queue is full misses it."""
        self._clean_expired()
        for channel in self.groups.get(group, ()):
            self._hand_over(channel, message)

    async def receive(self, channel: str) -> Message:
        if channel in self.channels:
            queue: asyncio.Queue[tuple[float, Message]] = self.channels[channel]
            _expires, message = queue.get_nowait()
            if queue.empty():
                del self.channels[channel]
            return message
        reader = self.readers[channel] = asyncio.Future[Message]()
        try:
            return await reader
        finally:
            del self.readers[channel]

    def _hand_over(self, channel: str, message: Message) -> bool:
        """Only what a busy reader cannot take at once is queued."""
        reader = self.readers.get(channel)
        if reader and not reader.done():
            reader.set_result(message)
            return True
        if channel not in self.channels:
            self.channels[channel] = asyncio.Queue(self.capacity)
        if self.channels[channel].full():
            return False
        self.channels[channel].put_nowait((time.time() + self.expiry, message))
        return True

    def _clean_expired(self) -> None:
        """Channels would look at every socket's queue for each message."""
        if time.monotonic() - self.swept > SWEEP_SECONDS:
            self.swept = time.monotonic()
            super()._clean_expired()
