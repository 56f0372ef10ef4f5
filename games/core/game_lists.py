"""Lists of games. They read only the summary on `Game`, so none replays a log."""

from django.db.models import Case, Count, F, Prefetch, Q, QuerySet, When

from accounts.models import User
from games.core.models import Game, Seat, Status

_WAITING = Q(
    game__status=Status.RUNNING,
    game__to_act=F("number"),
    game__is_shared=False,
    game__is_imported=False,
    bot="",
)


def with_seats() -> QuerySet[Game]:
    """Any game, with its occupied seats and their users fetched for the whole list at once."""
    return Game.objects.prefetch_related(Prefetch("seats", _occupied_seats()))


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
        .prefetch_related(Prefetch("game__seats", _occupied_seats()))
        .order_by(urgency, "-game__updated", "-game_id")
    )


def count_waiting_on(user: User) -> int:
    return user.seats.filter(_WAITING).count()


def ids_waiting_on(user: User, besides: int) -> list[int]:
    """The other games that wait on this user: the nearest deadline, then the longest wait."""
    seats = user.seats.filter(_WAITING).exclude(game=besides)
    order = (F("game__deadline").asc(nulls_last=True), "game__updated")
    return list(seats.order_by(*order).values_list("game", flat=True))


def open_to(user: User) -> QuerySet[Game]:
    """Public lobbies with somebody in them and a seat to spare, newest first."""
    return (
        with_seats()
        .filter(status=Status.LOBBY, is_public=True)
        .exclude(pk__in=user.seats.values("game"))
        .alias(people=Count("seats__user"), bots=Count("seats", filter=~Q(seats__bot="")))
        .filter(people__gt=0, size__gt=F("people") + F("bots"))
        .order_by("-created", "-pk")
    )


def watchable_by(user: User) -> QuerySet[Game]:
    """Other people's running games that welcome spectators, the liveliest first."""
    return (
        with_seats()
        .filter(status=Status.RUNNING, is_public=True, allows_spectators=True)
        .exclude(pk__in=user.seats.values("game"))
        .order_by("-updated")
    )


def imported_by(user: User) -> QuerySet[Game]:
    return with_seats().filter(host=user, is_imported=True).order_by("-pk")


def running_ids(user: User, limit: int) -> list[int]:
    seats = user.seats.filter(game__status=Status.RUNNING).order_by("-game__updated")
    return list(seats.values_list("game_id", flat=True)[:limit])


def _occupied_seats() -> QuerySet[Seat]:
    """A deleted account keeps its seat in a game that has started, but not in a lobby."""
    return Seat.objects.exclude(user=None, bot="", label="", number=None).select_related("user")
