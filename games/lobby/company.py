"""What one asks of a table before sitting down: how good its people are, and who is there."""

from collections.abc import Mapping, Sequence, Set
from typing import NamedTuple

from django.db.models import Q, QuerySet

from accounts.models import User
from games.core import game_lists
from games.core.models import Game, Pace, Seat, Status
from games.presence.services import is_around, is_there
from games.ratings.models import Rating


class Company(NamedTuple):
    ratings: Mapping[tuple[int | None, str], int]
    """By user and ruleset."""
    attended: Set[int]
    """The lobbies whose host is there."""


def company_at(games: Sequence[Game]) -> Company:
    """For the lobbies among these games, in two queries however many there are."""
    lobbies = [game.pk for game in games if game.status == Status.LOBBY]
    seated = Seat.objects.filter(game__in=lobbies).values("user")
    ratings = Rating.objects.filter(user__in=seated, games__gt=0)
    # Opening a live lobby says that one is there, even for a host who otherwise hides.
    attended = (Q(pace=Pace.LIVE) & is_there("host")) | is_around("host")
    return Company(
        {(rating.user_id, rating.ruleset): rating.points for rating in ratings},
        set(Game.objects.filter(attended, pk__in=lobbies).values_list("pk", flat=True)),
    )


def listed_for(user: User) -> QuerySet[Game]:
    """The lobbies that they could join. A live one is listed only while its host is there."""
    lobbies = game_lists.open_to(user).filter(~Q(pace=Pace.LIVE) | is_there("host"))
    if user.is_bot:
        lobbies = lobbies.exclude(is_rated=True, allows_bot_accounts=False)
    return lobbies
