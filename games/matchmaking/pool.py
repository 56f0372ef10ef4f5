"""Who is looking for a game."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from django.db.models import Count, QuerySet
from django.utils import timezone

from accounts.models import User
from games.blocks.models import Block
from games.matchmaking.choosing import Seeker
from games.matchmaking.models import Search
from games.ratings.models import Rating

MOST_READ = 200


def search_of(user: User) -> Search | None:
    return Search.objects.filter(user=user).select_related("match", "game", "user").first()


def waiting() -> QuerySet[Search]:
    """The longest first."""
    unplaced = Search.objects.filter(match=None, game=None, ends__gt=timezone.now())
    return unplaced.filter(user__is_active=True).select_related("user").order_by("created", "pk")


def like(search: Search) -> QuerySet[Search]:
    return waiting().filter(ruleset=search.ruleset, pace=search.pace).exclude(pk=search.pk)


def others_than(user: User) -> QuerySet[Search]:
    """Those whom this user could meet without asking for anything special."""
    return (
        waiting()
        .filter(user__is_bot=False)
        .exclude(user=user)
        .exclude(user__in=user.blocks.values("blocked"))
        .exclude(user__in=Block.objects.filter(blocked=user).values("user"))
    )


def demand(user: User) -> list[Any]:
    """How many others want each kind of table. It names nobody."""
    kinds = others_than(user).values("ruleset", "pace", "size", "is_rated")
    return list(
        kinds.annotate(count=Count("pk")).order_by("-count", "ruleset", "pace", "size", "is_rated")
    )


def seekers(searches: Sequence[Search]) -> list[Seeker]:
    """All must be for one game."""
    users = [search.user_id for search in searches]
    found = Rating.objects.filter(user__in=users, ruleset=searches[0].ruleset)
    ratings, unrated = {rating.user_id: rating.points for rating in found}, Rating().points
    blocked = defaultdict(set)
    for block in Block.objects.filter(user__in=users, blocked__in=users):
        blocked[block.user_id].add(block.blocked_id)
    return [
        Seeker(
            one.user_id,
            ratings.get(one.user_id, unrated),
            one.size,
            one.user.is_bot,
            one.allows_bot_accounts,
            blocked[one.user_id],
        )
        for one in searches
    ]
