from typing import Any

from channels.generic.websocket import AsyncWebsocketConsumer

from games.core.access import Visit


class ChatMixin(AsyncWebsocketConsumer):  # type: ignore[misc]
    """Tells a board page that its chat has changed. The page then asks for the lines."""

    visit: Visit

    async def chat_changed(self, message: dict[str, Any]) -> None:
        if self.visit.is_seated:
            await self.send('<i id="signal" data-chat></i>')
