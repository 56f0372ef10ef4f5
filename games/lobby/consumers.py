"""Sockets that say only “changed”. The page then asks, as any request would, for what it shows."""

import time
from typing import Any

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer

from games.core.models import Game
from games.lobby import changes
from games.lobby.admission import admits

CHANGED = "changed"
RENEWAL_SECONDS = 10


class ChangeConsumer(AsyncWebsocketConsumer):  # type: ignore[misc]
    def find_groups(self) -> set[str]:
        """With none, this visitor has nothing to hear."""
        raise NotImplementedError

    async def connect(self) -> None:
        await self.renew()
        if not self.groups:
            await self.close()
            return
        await self.accept()
        # Whatever happened before this socket listened, the page catches up.
        await self.send(CHANGED)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        """A heartbeat. Groups expire and can drop a message, so renew them and look again."""
        if time.monotonic() - self.renewed >= RENEWAL_SECONDS:
            await self.renew()
        await self.send(CHANGED)

    async def renew(self) -> None:
        self.renewed = time.monotonic()
        wanted = await database_sync_to_async(self.find_groups)()
        for group in set(self.groups) - wanted:
            await self.channel_layer.group_discard(group, self.channel_name)
        for group in wanted:
            await self.channel_layer.group_add(group, self.channel_name)
        # Channels leaves these when the socket closes.
        self.groups: list[str] = list(wanted)

    async def lobby_changed(self, message: dict[str, Any]) -> None:
        # A seat may have been lost, or a game begun. Strangers' lobbies can do neither.
        if message["group"] != changes.PUBLIC_GROUP:
            await self.renew()
        await self.send(CHANGED)


class LobbyConsumer(ChangeConsumer):
    def find_groups(self) -> set[str]:
        route = self.scope["url_route"]["kwargs"]
        token = route.get("token", "")
        lookup = {"invite": token} if token else {"pk": route["game_id"]}
        game = Game.objects.filter(**lookup).first()
        if game and admits(game, self.scope["user"].pk, token):
            return {changes.group_of(game.pk)}
        return set()
