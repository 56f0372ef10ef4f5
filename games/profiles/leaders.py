"""The leaderboard, of all time or of one season."""

from typing import Any, NamedTuple

from django.core.paginator import Page, Paginator
from django.db.models import F, QuerySet

from accounts.models import User
from games.ratings.models import Rating, SeasonScore
from games.ratings.seasons import Season

A_PAGE = 50


class Leader(NamedTuple):
    place: int
    user: User
    points: int
    """Their rating, or their points in the season."""
    games: int


def pages(ruleset: str, season: Season | None) -> "Paginator[Any]":
    return Paginator(_of_season(ruleset, season) if season else _of_all_time(ruleset), A_PAGE)


def on(page: "Page[Any]", ruleset: str, season: Season | None) -> list[Leader]:
    rows = list(enumerate(page, start=page.start_index()))
    if not (season and rows):
        return [Leader(place, row.user, row.points, row.games) for place, row in rows]
    # Equal points share a place, even across two pages.
    best = rows[0][1].points
    places = {best: 1 + _of_season(ruleset, season).filter(points__gt=best).count()}
    return [
        Leader(places.setdefault(row.points, place), row.rating.user, row.points, row.games)
        for place, row in rows
    ]


def _of_all_time(ruleset: str) -> QuerySet[Rating]:
    return (
        Rating.objects.filter(ruleset=ruleset, games__gt=0, user__is_active=True)
        .prefetch_related("user")
        .order_by((F("mu") - 3 * F("sigma")).desc(), "pk")
    )


def _of_season(ruleset: str, season: Season) -> QuerySet[SeasonScore]:
    return (
        SeasonScore.objects.filter(ruleset=ruleset, season=season.key, rating__user__is_active=True)
        .select_related("rating__user")
        .order_by("-points", "pk")
    )
