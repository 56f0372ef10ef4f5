"""What every consumer here is built on."""

import asyncio
import contextvars
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.layers import get_channel_layer

Message = dict[str, Any]
Source = Callable[[], Awaitable[Message]]


class Consumer(AsyncWebsocketConsumer):  # type: ignore[misc]
    """Like Channels' own, it handles one message at a time, from its client or from the layer.

    It has one lasting task for each of the two, where Channels starts a task for every message.
    """

    async def __call__(self, scope: Message, receive: Source, send: Any) -> None:
        self.scope, self.base_send = scope, send
        self.turn = asyncio.Lock()
        # One context, so that what a handler sets there, such as the language, holds for all.
        self.context = contextvars.copy_context()
        self.channel_layer = get_channel_layer()
        self.channel_name = await self.channel_layer.new_channel()
        sources: list[Source] = [receive, partial(self.channel_layer.receive, self.channel_name)]
        pumps = [asyncio.create_task(self._pump(s), context=self.context) for s in sources]
        try:
            with suppress(StopConsumer):
                await asyncio.gather(*pumps)
        finally:
            for pump in pumps:
                pump.cancel()
            await asyncio.wait(pumps)

    async def _pump(self, source: Source) -> None:
        while True:
            message = await source()
            await self.turn.acquire()
            await self.dispatch(message)
            # Not after an exception, which ends the consumer: nothing is handled after that.
            self.turn.release()

    async def dispatch(self, message: Message) -> None:
        # Channels' own would first queue for the database's thread to tidy its connections,
        # which `database_sync_to_async` does anyway wherever one is used.
        await getattr(self, get_handler_name(message))(message)
