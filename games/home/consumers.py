from typing import Any

from games.core import announcing, game_lists
from games.inbox import services as inbox
from games.lobby import services as lobby
from games.lobby.consumers import CHANGED, ChangeConsumer

FOLLOWED_GAMES = 100


class HomeConsumer(ChangeConsumer):
    def find_groups(self) -> set[str]:
        user = self.scope["user"]
        if not user.is_authenticated:
            return set()
        running = map(announcing.group_of, game_lists.running_ids(user, FOLLOWED_GAMES))
        return {lobby.PUBLIC_GROUP, lobby.group_of_user(user.pk), inbox.group_of(user.pk), *running}

    async def game_advanced(self, message: dict[str, Any]) -> None:
        await self.send(CHANGED)

    async def inbox_changed(self, message: dict[str, Any]) -> None:
        # It may be of a seat in a game that this socket does not follow yet.
        await self.renew()
        await self.send(CHANGED)
