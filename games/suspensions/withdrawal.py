"""Takes a suspended person out of their lobbies and invitations, one lobby at a time.

games/clocks/suspensions.py does the like for running games.
"""

from contextlib import suppress
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from games.core.locking import AccountGone, giving_way, locked
from games.core.models import Game, Status
from games.core.schedules import STEPS_AT_A_TIME, Claim, Schedule
from games.invitations import lapses
from games.lobby import services as lobby

SCHEDULE = Schedule(User, "withdrawal_due", lease=timedelta(minutes=1))


def lobbies_of(user: User) -> QuerySet[Game]:
    """Those in which they sit, or have an unanswered invitation, or have sent one."""
    theirs = [*user.seats.filter(game__status=Status.LOBBY).values_list("game", flat=True)]
    theirs += lapses.lobbies_with(user)
    return Game.objects.filter(pk__in=theirs, status=Status.LOBBY, is_shared=False).order_by("pk")


def carry_on(claim: Claim) -> None:
    user = User.objects.filter(pk=claim.pk).first()
    if user is None:
        return
    steps = list(lobbies_of(user).values_list("pk", flat=True)[:STEPS_AT_A_TIME])
    for game_id in giving_way(steps):
        with suppress(AccountGone, Game.DoesNotExist):
            _withdraw(game_id, user)
    has_more = user.is_suspended and len(steps) == STEPS_AT_A_TIME
    SCHEDULE.release(claim, timezone.now() if has_more else None)


def _withdraw(game_id: int, user: User) -> None:
    with locked(game_id, user) as game:
        user.refresh_from_db(fields=["is_active"])
        if user.is_active or game.status != Status.LOBBY:
            return
        lapses.end_at(game, user)
        if game.seats.filter(user=user).exists():
            lobby.leave(game_id, user)
