from django.http import QueryDict

from games.lobby.consumers import ChangeConsumer
from games.tournaments import access, changes
from games.tournaments.models import Tournament


class TournamentConsumer(ChangeConsumer):
    def find_groups(self) -> set[str]:
        tournament_id = self.scope["url_route"]["kwargs"]["tournament_id"]
        invite = QueryDict(self.scope["query_string"]).get("invite", "")
        try:
            return {changes.group_of(access.find(tournament_id, self.scope["user"], invite).pk)}
        except Tournament.DoesNotExist:
            return set()
