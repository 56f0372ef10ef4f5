"""One open board page."""

from typing import Annotated, Any
from urllib.parse import parse_qsl

import msgspec
from asgiref.sync import sync_to_async
from channels.consumer import get_handler_name
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.utils import translation

from games.engine.events import Noted
from games.models import Game
from games.screen.frames import Screen
from games.screen.moves import attempt
from games.screen.shared_device import holder_in
from games.services import access, play, presence, snapshots
from games.services.announcing import company_group_of, group_of
from games.services.snapshots import Entry, Snapshot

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

    here: list[int] | None = None

    async def connect(self) -> None:
        self.game_id: int = self.scope["url_route"]["kwargs"]["game_id"]
        self.user = self.scope["user"]
        query = dict(parse_qsl(self.scope["query_string"].decode("latin-1")))
        self.holder, asked = holder_in(query.get("holder", "")), query.get("language", "")
        # It holds for this socket's task alone.
        translation.activate(asked if asked in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE)
        await self.look()
        await self.accept()

    async def disconnect(self, code: int) -> None:
        for group in self.own_groups():
            await self.channel_layer.group_discard(group, self.channel_name)
        if self.shown:
            await sync_to_async(presence.leave)(self.game_id, self.visit.viewer)
            await self.tell_company()

    def own_groups(self) -> list[str]:
        return [group_of(self.game_id), company_group_of(self.game_id)]

    async def dispatch(self, message: dict[str, Any]) -> None:
        # Channels' own would queue behind every other game's move to tidy database connections,
        # which `database_sync_to_async` does anyway wherever one is used.
        try:
            await getattr(self, get_handler_name(message))(message)
        except (Game.DoesNotExist, play.NotSeated):
            await self.close(NOT_ALLOWED)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        try:
            # Not strict, because htmx sends a form's numbers as text.
            message = msgspec.json.decode(text_data or "", type=Message, strict=False)
        except (msgspec.DecodeError, RecursionError):
            await self.close(MALFORMED)
            return
        if message.action is None:
            await self.heartbeat(message.seq)
        else:
            await self.act(message.action, message.seq)

    async def heartbeat(self, seq: int) -> None:
        # Groups forget their members after a day, and a full channel drops messages unseen.
        for group in self.own_groups():
            await self.channel_layer.group_add(group, self.channel_name)
        snapshot = await self.look()
        if self.shown is None or self.shown.seq != seq:
            self.shown = Screen(self.visit, snapshot) if snapshot.seq == seq else None
        await self.show(snapshot)
        await self.presence_changed({})

    async def act(self, notation: str, seq: int) -> None:
        answer = await database_sync_to_async(attempt)(self.visit.game, self.user, notation, seq)
        await self.show(answer.now, answer.notice)

    async def game_advanced(self, message: dict[str, Any]) -> None:
        if self.shown is None or self.shown.seq >= message["seq"]:
            return
        snapshot = snapshots.cached(self.visit.game)
        if snapshot is None or snapshot.seq < message["seq"]:
            snapshot = await self.look()
        await self.show(snapshot)

    async def show(self, snapshot: Snapshot, notice: str | None = None) -> None:
        if self.shown is None or _has_note(snapshot.entries_after(self.shown.seq, None)):
            # A note can mean that a seat has changed hands, this one included.
            snapshot = await self.look()
        screen = Screen(self.visit, snapshot)
        frame, self.shown = screen.frame(self.shown, notice), screen
        # Over a socket, htmx swaps out of band without being told.
        await self.send(frame.replace(' hx-swap-oob="true"', ""))

    async def chat_changed(self, message: dict[str, Any]) -> None:
        if self.visit.is_seated:
            await self.send('<i id="signal" data-chat></i>')

    async def presence_changed(self, message: dict[str, Any]) -> None:
        """Saying so again covers for another tab of the same seat that has just closed."""
        if await sync_to_async(presence.arrive)(self.game_id, self.visit.viewer):
            await self.tell_company()
        here = await sync_to_async(presence.here)(self.game_id, range(1, len(self.visit.seats) + 1))
        if here != self.here:
            self.here = here
            await self.send(f'<i id="signal" data-here="{" ".join(map(str, here))}"></i>')

    async def tell_company(self) -> None:
        message = {"type": "presence.changed"}
        await self.channel_layer.group_send(company_group_of(self.game_id), message)

    @database_sync_to_async  # type: ignore[untyped-decorator]
    def look(self) -> Snapshot:
        """Read the game afresh, and check again that this user may see it."""
        visit = access.visit(self.game_id, self.user, self.holder)
        if not visit.game.started or visit.viewer != getattr(self, "visit", visit).viewer:
            raise Game.DoesNotExist
        self.visit = visit
        return snapshots.latest(self.visit.game)


def _has_note(entries: list[Entry]) -> bool:
    return any(isinstance(event, Noted) for entry in entries for event in entry.events)
