"""Lists of games. They read only the summary on `Game`, so none replays a log."""

from django.db.models import Case, Count, F, Prefetch, Q, QuerySet, When

from accounts.models import User
from games.models import Game, Seat, Status

_WAITING = Q(
    game__status=Status.RUNNING,
    game__to_act=F("number"),
    game__is_shared=False,
    game__is_imported=False,
    bot="",
)


def seats_of(user: User) -> QuerySet[Seat]:
    """Those that wait on this user, then lobbies, running games and finished ones."""
    urgency = Case(
        When(_WAITING, then=0),
        When(game__status=Status.LOBBY, then=1),
        When(game__status=Status.RUNNING, then=2),
        default=3,
    )
    return (
        user.seats.exclude(game__status=Status.CANCELLED)
        .select_related("game")
        .prefetch_related(Prefetch("game__seats", occupied_seats()))
        .order_by(urgency, "-game__updated", "-game_id")
    )


def seats_awaited(user: User) -> QuerySet[Seat]:
    return user.seats.filter(_WAITING)


def count_waiting_on(user: User) -> int:
    return seats_awaited(user).count()


def open_to(user: User) -> QuerySet[Game]:
    """Public lobbies with somebody in them and a seat to spare, newest first."""
    return (
        Game.objects.filter(status=Status.LOBBY, is_public=True)
        .exclude(pk__in=user.seats.values("game"))
        .alias(people=Count("seats__user"), bots=Count("seats", filter=~Q(seats__bot="")))
        .filter(people__gt=0, size__gt=F("people") + F("bots"))
        .prefetch_related(Prefetch("seats", occupied_seats()))
        .order_by("-created", "-pk")
    )


def watchable_by(user: User) -> QuerySet[Game]:
    """Other people's running games that welcome spectators, the liveliest first."""
    return (
        Game.objects.filter(status=Status.RUNNING, is_public=True, allows_spectators=True)
        .exclude(pk__in=user.seats.values("game"))
        .prefetch_related(Prefetch("seats", occupied_seats()))
        .order_by("-updated")
    )


def imported_by(user: User) -> QuerySet[Game]:
    return (
        Game.objects.filter(host=user, is_imported=True)
        .prefetch_related(Prefetch("seats", occupied_seats()))
        .order_by("-pk")
    )


def running_ids(user: User, limit: int) -> list[int]:
    seats = user.seats.filter(game__status=Status.RUNNING).order_by("-game__updated")
    return list(seats.values_list("game_id", flat=True)[:limit])


def occupied_seats() -> QuerySet[Seat]:
    """A deleted account keeps its seat in a game that has started, but not in a lobby."""
    return Seat.objects.exclude(user=None, bot="", label="", number=None).select_related("user")
