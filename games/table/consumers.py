"""One open board page."""

from functools import partial
from typing import Annotated, Any, NamedTuple
from urllib.parse import parse_qsl

import msgspec
from asgiref.sync import sync_to_async
from channels.db import database_sync_to_async
from django.conf import settings
from django.utils import translation
from django_stubs_ext import StrOrPromise

from games.core import access, play, snapshots
from games.core.announcing import company_group_of, group_of
from games.core.consumer import Consumer
from games.core.models import Game
from games.core.models.action import MAX_SEQ
from games.core.shared_device import as_held, hold_in
from games.core.snapshots import Snapshot
from games.screen.frames import Screen, draw_banner
from games.table import audience, presence, writer
from games.table.moves import attempt

MALFORMED = 4400
NOT_ALLOWED = 4403


class Message(msgspec.Struct):
    """Without an action it is a heartbeat, and asks to be brought up to date."""

    seq: Annotated[int, msgspec.Meta(ge=0, le=MAX_SEQ)]
    action: str | None = None


class Draft(NamedTuple):
    """A frame that takes a page from `shown` to `screen`."""

    shown: Screen | None
    screen: Screen
    frame: str


class TableConsumer(Consumer):
    visit: access.Visit
    shown: Screen | None = None
    """What the page has, as far as this socket knows. Nothing is sent until the page has said."""

    draft: Draft | None = None
    here: list[int] | None = None

    async def __call__(self, scope: dict[str, Any], *asgi: Any) -> None:
        self.game_id: int = scope["url_route"]["kwargs"]["game_id"]
        with audience.joined(self.game_id, self):
            await super().__call__(scope, *asgi)

    async def connect(self) -> None:
        self.user = self.scope["user"]
        query = dict(parse_qsl(self.scope["query_string"].decode("latin-1")))
        self.hold, asked = hold_in(query), query.get("language", "")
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
        try:
            await super().dispatch(message)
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
            self.shown = self.screen_at(snapshot) if snapshot.seq == seq else None
        await self.show(snapshot)
        await self.presence_changed({})

    async def act(self, notation: str, seq: int) -> None:
        move = partial(attempt, self.visit.game, self.user, notation, seq)
        async with writer.written(move) as answer:
            await self.show(answer.now, answer.banner)
            await audience.show(self.game_id, answer.now)

    async def game_advanced(self, message: dict[str, Any]) -> None:
        if self.shown is None or self.shown.seq >= message["seq"]:
            return
        snapshot = snapshots.cached(self.visit.game)
        if snapshot is None or snapshot.seq < message["seq"]:
            read = database_sync_to_async(snapshots.latest)
            snapshot = await read(self.visit.game, message["seq"])
        await self.show(snapshot)

    async def show(self, snapshot: Snapshot, banner: StrOrPromise | None = None) -> None:
        draft = self.draft_of(snapshot)
        if draft is None:
            if self.must_look_before(snapshot):
                snapshot = await self.look()
            draft = self.draw(snapshot)
        self.shown, self.draft = draft.screen, None
        await self.send(draft.frame + draw_banner(banner))

    async def show_if_ready(self, snapshot: Snapshot) -> None:
        if not self.turn.locked() and self.draft_of(snapshot):
            await self.show(snapshot)

    def must_look_before(self, snapshot: Snapshot) -> bool:
        """A note can mean that a seat has changed hands, this one included."""
        return self.shown is None or snapshot.has_note_after(self.shown.seq)

    def screen_at(self, snapshot: Snapshot) -> Screen:
        return Screen(as_held(self.visit, self.hold, snapshot), snapshot, self.shown)

    def draw(self, snapshot: Snapshot) -> Draft:
        screen = self.screen_at(snapshot)
        # Over a socket, htmx swaps out of band without being told.
        frame = screen.frame(self.shown).replace(' hx-swap-oob="true"', "")
        return Draft(self.shown, screen, frame)

    def draw_ahead(self, snapshot: Snapshot) -> None:
        if not self.must_look_before(snapshot):
            self.draft = self.context.run(self.draw, snapshot)

    def draft_of(self, snapshot: Snapshot) -> Draft | None:
        """Compared by identity, since a snapshot that failed to commit has the next one's seq."""
        draft = self.draft
        if draft and draft.shown is self.shown and draft.screen.visit is self.visit:
            return draft if draft.screen.snapshot is snapshot else None
        return None

    async def chat_changed(self, message: dict[str, Any]) -> None:
        if self.visit.is_seated:
            await self.send('<i id="signal" data-chat></i>')

    async def presence_changed(self, message: dict[str, Any]) -> None:
        """Saying so again covers for another tab of the same seat that has just closed."""
        arrive = sync_to_async(presence.arrive)
        here, has_just_arrived = await arrive(
            self.game_id, self.visit.viewer, len(self.visit.seats)
        )
        if has_just_arrived:
            await self.tell_company()
        if here != self.here:
            self.here = here
            await self.send(f'<i id="signal" data-here="{" ".join(map(str, here))}"></i>')

    async def tell_company(self) -> None:
        message = {"type": "presence.changed"}
        await self.channel_layer.group_send(company_group_of(self.game_id), message)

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
