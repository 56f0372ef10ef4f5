"""Who has a table open. It is kept in the cache, so a crash leaves nobody there for long."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from asgiref.sync import sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django.core.cache import cache

from games.core.access import Visit
from games.core.announcing import company_group_of

SPECTATORS = 0
LASTS_SECONDS = 70
"""A page in a background tab may send its heartbeat only once a minute."""


def _key(game_id: int, seat: int | None) -> str:
    return f"here:{game_id}:{seat or SPECTATORS}"


class Company(NamedTuple):
    here: list[int]
    """The seats that are here, and `SPECTATORS` if any is."""
    has_just_arrived: bool


def arrive(game_id: int, seat: int | None, players: int) -> Company:
    key = _key(game_id, seat)
    is_news = not cache.touch(key, LASTS_SECONDS) and cache.add(key, 1, LASTS_SECONDS)
    return Company(here(game_id, range(1, players + 1)), is_news)


def leave(game_id: int, seat: int | None) -> None:
    cache.delete(_key(game_id, seat))


def here(game_id: int, seats: Iterable[int]) -> list[int]:
    """Those of the seats that are here, and `SPECTATORS` if any is."""
    keys = {_key(game_id, seat): seat for seat in (SPECTATORS, *seats)}
    return sorted(keys[key] for key in cache.get_many(keys))


class PresenceMixin(AsyncWebsocketConsumer):  # type: ignore[misc]
    """Counts a board page's seat as here, and tells the page who else is."""

    visit: Visit
    told: list[int] | None = None
    """Who the page was last told is here."""

    async def mark_present(self) -> None:
        game, viewer, players = self.visit.game, self.visit.viewer, len(self.visit.seats)
        company = await sync_to_async(arrive)(game.pk, viewer, players)
        if company.has_just_arrived:
            await self.tell_company()
        if company.here != self.told:
            self.told = company.here
            await self.send(f'<i id="signal" data-here="{" ".join(map(str, company.here))}"></i>')

    async def presence_changed(self, message: dict[str, Any]) -> None:
        """Saying so again covers for another tab of the same seat that has just closed."""
        await self.mark_present()

    async def disconnect(self, code: int) -> None:
        if self.told is not None:
            await sync_to_async(leave)(self.visit.game.pk, self.visit.viewer)
            await self.tell_company()

    async def tell_company(self) -> None:
        group = company_group_of(self.visit.game.pk)
        await self.channel_layer.group_send(group, {"type": "presence.changed"})
