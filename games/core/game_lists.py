"""Lists of games. They read only the summary on `Game`, so none replays a log."""

from django.db.models import Count, F, Prefetch, Q, QuerySet

from accounts.models import User
from games.core import due
from games.core.models import Game, Seat, Status


def with_seats() -> QuerySet[Game]:
    """Any game, with its occupied seats and their users fetched for the whole list at once."""
    return due.with_last_beat(Game.objects.prefetch_related(Prefetch("seats", _occupied_seats())))


def open_to(user: User) -> QuerySet[Game]:
    """Public lobbies with somebody in them and a seat that this user may take, newest first."""
    return (
        with_seats()
        .filter(status=Status.LOBBY, is_public=True)
        .exclude(pk__in=user.seats.values("game"))
        .exclude(pk__in=user.partings.filter(why="removed").values("game"))
        .alias(
            people=Count("seats__user", distinct=True),
            bots=Count("seats", filter=Q(seats__bot__gt=""), distinct=True),
            kept=Count("invitations", filter=Q(invitations__holds_seat=True), distinct=True),
        )
        .filter(people__gt=0, size__gt=F("people") + F("bots") + F("kept"))
        .order_by("-created", "-pk")
    )


def watchable_by(user: User) -> QuerySet[Game]:
    """Other people's running games that welcome spectators, the liveliest first."""
    return (
        with_seats()
        .filter(status=Status.RUNNING, is_public=True, allows_spectators=True)
        .exclude(pk__in=user.seats.values("game"))
        .order_by("-updated", "-pk")
    )


def imported_by(user: User) -> QuerySet[Game]:
    return with_seats().filter(host=user, is_imported=True).order_by("-pk")


def running_ids(user: User, limit: int) -> list[int]:
    seats = user.seats.filter(game__status=Status.RUNNING).order_by("-game__updated")
    return list(seats.values_list("game_id", flat=True)[:limit])


def _occupied_seats() -> QuerySet[Seat]:
    """A deleted account keeps its seat in a game that has started, but not in a lobby."""
    return Seat.objects.exclude(user=None, bot="", label="", number=None).select_related("user")
