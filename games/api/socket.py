"""A game's events as they happen, for a program that holds a token."""

import asyncio
import logging
from typing import Any

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django.core.exceptions import TooManyFieldsSent
from django.http import QueryDict
from pydantic import TypeAdapter, ValidationError

from accounts import tokens
from accounts.allowances import TooManyRequests
from accounts.models import User
from games.api import limits, replies
from games.api.asking import check_query
from games.api.play import Since
from games.api.problems import Invalid
from games.core import access, snapshots
from games.core.announcing import group_of
from games.core.models import Game
from games.presence import services as presence

logger = logging.getLogger(__name__)

ONLY_SENDS = 4400
TOKEN_REVOKED = 4401
SEAT_LOST = 4404
SERVER_ERROR = 4500

_SINCE: TypeAdapter[int] = TypeAdapter(Since)


class BadToken(Exception):
    pass


def _since_in(query_string: bytes) -> int | None:
    """None for just the queries that a GET of the same address would refuse."""
    try:
        check_query(query := QueryDict(query_string), ["since"])
        return _SINCE.validate_python(query.get("since", 0))
    except (Invalid, TooManyFieldsSent, ValidationError):
        return None


class EventsConsumer(AsyncWebsocketConsumer):  # type: ignore[misc]
    check_seconds = 10.0

    sent: int | None = None
    """The seq of the last update. A lobby has none until it starts."""
    timer: asyncio.Task[None] | None = None

    async def __call__(self, scope: dict[str, Any], *asgi: Any) -> None:
        try:
            await super().__call__(scope, *asgi)
        finally:
            if self.timer:
                self.timer.cancel()

    async def connect(self) -> None:
        self.game_id: int = self.scope["url_route"]["kwargs"]["game_id"]
        header = dict(self.scope["headers"]).get(b"authorization", b"").decode("latin-1")
        self.token = tokens.in_header(header)
        since = _since_in(self.scope["query_string"])
        if since is not None and await database_sync_to_async(self.may_open)():
            self.since, self.groups = since, [group_of(self.game_id)]
            self.one_at_a_time = asyncio.Lock()
            await self.accept()
            self.timer = asyncio.create_task(self.keep_time())
            await self.check()
        else:
            await self.close()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        await self.close(ONLY_SENDS)

    async def keep_time(self) -> None:
        try:
            while True:
                await asyncio.sleep(self.check_seconds)
                await self.check()
        except Exception:
            # Better that the client reconnects than that it listens to a socket gone deaf.
            logger.exception("Cannot check on game %s", self.game_id)
            await self.close(SERVER_ERROR)

    async def check(self) -> None:
        # Groups forget their members after a day, and a full channel drops messages unseen.
        await self.channel_layer.group_add(group_of(self.game_id), self.channel_name)
        await self.catch_up()
        await database_sync_to_async(presence.program_heard)(self.user)

    async def game_advanced(self, message: dict[str, Any]) -> None:
        if self.sent is None or self.sent < message["seq"]:
            await self.catch_up()

    async def catch_up(self) -> None:
        try:
            async with self.one_at_a_time:
                if update := await database_sync_to_async(self.news)():
                    self.sent = self.since = update.seq
                    await self.send(replies.encode(update).decode())
        except BadToken:
            await self.close(TOKEN_REVOKED)
        except Game.DoesNotExist:
            await self.close(SEAT_LOST)

    def may_open(self) -> bool:
        try:
            self.user = self.bearer()
            limits.spend(self.user)
            access.visit(self.game_id, self.user)
        except (BadToken, TooManyRequests, Game.DoesNotExist):
            return False
        return True

    def news(self) -> replies.Update | None:
        """The token and the seat are checked each time, so that nothing follows a revocation."""
        visit = access.visit(self.game_id, self.bearer())
        game = visit.game
        if not game.started or (self.sent is not None and game.seq <= self.sent):
            return None
        return replies.update(visit, snapshots.latest(game), self.since)

    def bearer(self) -> User:
        if user := tokens.bearer(self.token):
            return user
        raise BadToken
