"""One open board page."""

from typing import Annotated, Any

import msgspec
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.utils import translation

from games.models import Game
from games.screen.frames import Screen
from games.screen.moves import attempt
from games.services import access, play, snapshots
from games.services.announcing import group_of
from games.services.snapshots import Snapshot

MALFORMED = 4400
NOT_ALLOWED = 4403


class Message(msgspec.Struct):
    """Without an action it is a heartbeat, and asks to be brought up to date."""

    seq: Annotated[int, msgspec.Meta(ge=0, lt=2**31 - 1)]
    action: str | None = None


class TableConsumer(AsyncWebsocketConsumer):  # type: ignore[misc]
    visit: access.Visit
    shown: Screen | None = None
    """What the page has, as far as this socket knows. Nothing is sent until the page has said."""

    async def connect(self) -> None:
        self.game_id: int = self.scope["url_route"]["kwargs"]["game_id"]
        self.user = self.scope["user"]
        asked = self.scope["query_string"].decode("latin-1").removeprefix("language=")
        self.language = asked if asked in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE
        try:
            await self.look()
        except Game.DoesNotExist:
            await self.close(NOT_ALLOWED)
        else:
            await self.accept()

    async def disconnect(self, code: int) -> None:
        await self.channel_layer.group_discard(group_of(self.game_id), self.channel_name)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        try:
            # Not strict, because htmx sends a form's numbers as text.
            message = msgspec.json.decode(text_data or "", type=Message, strict=False)
        except (msgspec.DecodeError, RecursionError):
            await self.close(MALFORMED)
            return
        try:
            with translation.override(self.language):
                if message.action is None:
                    await self.heartbeat(message.seq)
                else:
                    await self.act(message.action, message.seq)
        except (Game.DoesNotExist, play.NotSeated):
            await self.close(NOT_ALLOWED)

    async def heartbeat(self, seq: int) -> None:
        # Groups forget their members after a day, and a full channel drops messages unseen.
        await self.channel_layer.group_add(group_of(self.game_id), self.channel_name)
        snapshot = await self.look()
        if self.shown is None or self.shown.seq != seq:
            self.shown = Screen(self.visit, snapshot) if snapshot.seq == seq else None
        await self.show(snapshot)

    async def act(self, notation: str, seq: int) -> None:
        if self.visit.viewer is None:
            raise play.NotSeated
        answer = await database_sync_to_async(attempt)(self.visit.game, self.user, notation, seq)
        await self.show(answer.now, answer.notice)

    async def game_advanced(self, message: dict[str, Any]) -> None:
        if self.shown is None or self.shown.seq >= message["seq"]:
            return
        snapshot = snapshots.cached(self.visit.game)
        if snapshot is None or snapshot.seq < message["seq"]:
            snapshot = await self.look()
        with translation.override(self.language):
            await self.show(snapshot)

    async def show(self, snapshot: Snapshot, notice: str = "") -> None:
        screen = Screen(self.visit, snapshot)
        frame, self.shown = screen.frame(self.shown, notice), screen
        await self.send(frame)

    @database_sync_to_async  # type: ignore[untyped-decorator]
    def look(self) -> Snapshot:
        """Read the game afresh, and check again that this user may see it."""
        self.visit = access.visit(self.game_id, self.user)
        if not self.visit.game.started:
            raise Game.DoesNotExist
        return snapshots.latest(self.visit.game)
