"""Deleting an account, so that everyone else keeps their games.

The account is closed at once. It then leaves its games, each in a transaction of its own, and its
row goes last. A worker carries on if there are many games, or if the request is cut short.
"""

from contextlib import suppress
from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts import services as accounts
from accounts.models import User
from games.core import subscriptions
from games.core.locking import AccountGone, deleting_accounts, giving_way, locked, writing
from games.core.models import Game, Seat, Status
from games.core.schedules import STEPS_AT_A_TIME, Claim, Schedule

SCHEDULE = Schedule(User, "deletion_due", lease=timedelta(minutes=1))


def delete_account(user: User, *, by_admin: bool) -> None:
    """Raises `LastSuperuser`."""
    with suppress(AccountGone):
        carry_on(close(user, by_admin=by_admin))


def close(user: User, *, by_admin: bool = False) -> Claim:
    """From here on they can sit down nowhere, and nothing new can point to them."""
    with deleting_accounts(), writing(user):
        if accounts.is_last_superuser(user):
            raise accounts.LastSuperuser
        user.is_active, user.is_deleted_by_admin = False, by_admin
        user.save(update_fields=["is_active", "is_deleted_by_admin"])
        return SCHEDULE.take(user.pk)


def carry_on(claim: Claim) -> None:
    user = User.objects.filter(pk=claim.pk).first()
    if user is None:
        return
    games = games_of(user).values_list("pk", flat=True)
    # Those in which others are waiting come first.
    unfinished = list(games.filter(status__in=(Status.LOBBY, Status.RUNNING))[:STEPS_AT_A_TIME])
    rest = list(games.exclude(pk__in=unfinished)[:STEPS_AT_A_TIME])
    rest += [game_id for find in subscriptions.games_naming for game_id in find(user)]
    steps = list(dict.fromkeys(unfinished + rest))
    for game_id in giving_way(steps[:STEPS_AT_A_TIME]):
        _leave(game_id, user)
    if len(steps) >= STEPS_AT_A_TIME or games.exists():
        SCHEDULE.release(claim, timezone.now())
    else:
        _erase(user)


def games_of(user: User) -> QuerySet[Game]:
    return Game.objects.filter(Q(pk__in=user.seats.values("game")) | Q(host=user)).order_by("pk")


def _erase(user: User) -> None:
    """Each key to a user says what becomes of its row: private ones go, shared ones are emptied."""
    with writing():
        for subscriber in subscriptions.account_erasing:
            subscriber(user)
    with deleting_accounts():
        # Locked outright, so that no row that points here is committed after they were collected.
        if found := User.objects.select_for_update().filter(pk=user.pk).first():
            found.delete()


def _leave(game_id: int, user: User) -> None:
    with suppress(Game.DoesNotExist), locked(game_id) as game:
        for subscriber in subscriptions.person_leaving:
            subscriber(game, user)
        Seat.objects.filter(game=game_id, user=user).update(user=None, label="")
        Game.objects.filter(pk=game_id, host=user).update(host=None)
