"""The socket of one open board page: it takes moves, and sends frames."""

from concurrent.futures import ThreadPoolExecutor
from typing import Annotated, Any
from urllib.parse import parse_qsl

import msgspec
from channels.db import database_sync_to_async
from django.conf import settings
from django.db import connection
from django.utils import translation

from games.chat.consumers import ChatMixin
from games.core import access, play, snapshots
from games.core.announcing import company_group_of, group_of
from games.core.models import Game
from games.core.models.action import MAX_SEQ
from games.core.shared_device import as_held, hold_in
from games.core.snapshots import Snapshot
from games.screen.screen import Screen
from games.table.moves import attempt
from games.table.presence import PresenceMixin

MALFORMED = 4400
NOT_ALLOWED = 4403
"""A page answers this by reloading."""

# On Channels' one shared thread, a move would queue behind every socket's look-ups.
# SQLite has one writer at a time. PostgreSQL can take one game's move while another's waits.
_writers = ThreadPoolExecutor(1 if connection.vendor == "sqlite" else 4, "writer")
_attempt = database_sync_to_async(attempt, thread_sensitive=False, executor=_writers)


class Message(msgspec.Struct):
    """Without an action it is a heartbeat, and asks to be brought up to date."""

    seq: Annotated[int, msgspec.Meta(ge=0, le=MAX_SEQ)]
    action: str | None = None


class TableConsumer(PresenceMixin, ChatMixin):
    visit: access.Visit
    shown: Screen | None = None
    """What the page has, as far as this socket knows. Nothing is sent until the page has said."""
    lagged_at: int | None = None
    """The row that its last heartbeat named, if frames had been sent that go further."""

    async def connect(self) -> None:
        self.game_id: int = self.scope["url_route"]["kwargs"]["game_id"]
        self.user = self.scope["user"]
        query = dict(parse_qsl(self.scope["query_string"].decode("latin-1")))
        self.hold, asked = hold_in(query), query.get("language", "")
        # It holds for this socket's task alone.
        translation.activate(asked if asked in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE)
        await self.look()
        await self.accept()
        # A page that was drawn before an upgrade may not understand today's frames.
        if asked and query.get("version") != settings.STATIC_VERSION:
            await self.close(NOT_ALLOWED)

    async def dispatch(self, message: dict[str, Any]) -> None:
        # Channels' own would first queue for the shared thread to tidy its connections,
        # which `database_sync_to_async` does anyway wherever one is used.
        try:
            await getattr(self, message["type"].replace(".", "_"))(message)
        except (Game.DoesNotExist, play.NotSeated):
            await self.close(NOT_ALLOWED)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        try:
            # Not strict, so that a number may come as text.
            message = msgspec.json.decode(text_data or "", type=Message, strict=False)
        except (msgspec.DecodeError, RecursionError):
            await self.close(MALFORMED)
            return
        if message.action is None:
            await self.heartbeat(message.seq)
        else:
            await self.act(message.action, message.seq)

    async def heartbeat(self, seq: int) -> None:
        # Channels leaves these when the socket closes.
        self.groups = [group_of(self.game_id), company_group_of(self.game_id)]
        # Groups forget their members after a day, and a full channel drops messages unseen.
        for group in self.groups:
            await self.channel_layer.group_add(group, self.channel_name)
        snapshot = await self.look()
        # Most such heartbeats have only crossed a frame. A page that is stuck asks again at once.
        is_lagging = self.shown is not None and seq < self.shown.seq
        may_have_crossed = is_lagging and seq != self.lagged_at
        self.lagged_at = seq if is_lagging else None
        if self.shown is None or (self.shown.seq != seq and not may_have_crossed):
            self.shown = None
            if snapshot.seq == seq:
                self.shown = await self.screen_at(snapshot)
        await self.show(snapshot)
        await self.mark_present()

    async def act(self, notation: str, seq: int) -> None:
        answer = await _attempt(self.visit.game, self.user, notation, seq)
        await self.show(answer.now, answer.banner)

    async def game_advanced(self, message: dict[str, Any]) -> None:
        if self.shown is None or self.shown.seq >= message["seq"]:
            return
        snapshot = snapshots.cached(self.visit.game)
        if snapshot is None or snapshot.seq < message["seq"]:
            read = database_sync_to_async(snapshots.latest)
            snapshot = await read(self.visit.game, message["seq"])
        await self.show(snapshot)

    async def show(self, snapshot: Snapshot, banner: str | None = None) -> None:
        # A note can mean that a seat has changed hands, this one included.
        if self.shown is None or snapshot.has_note_after(self.shown.seq):
            snapshot = await self.look()
        before, self.shown = self.shown, await self.screen_at(snapshot)
        await self.send(self.shown.frame(before, banner))

    async def screen_at(self, snapshot: Snapshot) -> Screen:
        visit = as_held(self.visit, self.hold, snapshot)
        if self.shown:
            return Screen(visit, snapshot, self.shown)
        first: Screen = await database_sync_to_async(Screen)(visit, snapshot)
        return first

    @database_sync_to_async  # type: ignore[untyped-decorator]
    def look(self) -> Snapshot:
        """Read the game afresh, and check again that this user may see it."""
        visit = self.checked_visit()
        snapshot = snapshots.latest(visit.game)
        # The snapshot can be newer than the visit, and so be past the loss of this seat.
        self.visit = self.checked_visit() if snapshot.has_note_after(visit.game.seq) else visit
        return snapshot

    def checked_visit(self) -> access.Visit:
        visit = access.visit(self.game_id, self.user, self.hold.seat)
        if not visit.game.started or visit.viewer != getattr(self, "visit", visit).viewer:
            raise Game.DoesNotExist
        return visit
