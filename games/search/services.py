from typing import Any

from django.db.models import QuerySet

from accounts import names
from accounts.models import User
from games.core.models import FormerSitter, Game, Seat
from games.search.models import TableNames

MAX_DIGITS = 18


def index(game_id: int) -> None:
    """Saving a game or a seat does this. Call it after changing a name in any other way."""
    rows = Game.objects.filter(pk=game_id).values_list("name", "seats__label", "seats__user")
    found = {text for name, label, user in rows for text in (name, "" if user else label) if text}
    keys = "\n".join(sorted(map(names.search_key, found)))
    TableNames.objects.bulk_create(
        [TableNames(game_id=game_id, keys=keys)],
        update_conflicts=True,
        update_fields=["keys"],
        unique_fields=["game"],
    )


def matching(games: QuerySet[Game], term: str) -> QuerySet[Game]:
    """By its number, or by part of its name or of the name of anybody who ever sat in it."""
    if not (key := names.search_key(term)):
        return games.none()
    found = [TableNames.objects.filter(keys__contains=key).values("game")]
    if (number := term.removeprefix("#")).isdecimal() and len(number) <= MAX_DIGITS:
        found.append(TableNames.objects.filter(game=int(number)).values("game"))
    return games.filter(pk__in=_sat_in_by(User.objects.partly_named(term)).union(*found, all=True))


def played_by(games: QuerySet[Game], people: QuerySet[User]) -> QuerySet[Game]:
    return games.filter(pk__in=_sat_in_by(people))


def _sat_in_by(people: QuerySet[User]) -> QuerySet[Seat, Any]:
    now = Seat.objects.filter(user__in=people).order_by().values("game")
    return now.union(FormerSitter.objects.filter(user__in=people).values("seat__game"), all=True)
