"""What becomes of a guest's games: they pass to an account, or expire with the guest."""

from datetime import timedelta

from django.db.models import Max, Q
from django.utils import timezone

from accounts import guests
from accounts.models import User
from games.models import Action, Game, Seat, Status
from games.models.guard import log_unguarded
from games.services.locking import writing
from games.services.schedules import Claim, Schedule

SCHEDULE = Schedule(User, "guest_expires", lease=timedelta(minutes=10))


def hand_over(guest: User, user: User, **signal: object) -> None:
    """Give the account all that is the guest's, and be rid of the guest."""
    with writing():
        if not _lock(guest.pk):
            return
        # Nobody has two seats at one table.
        shared = list(guest.seats.filter(game__seats__user=user).values_list("game", flat=True))
        guest.seats.exclude(game__in=shared).update(user=user)
        orders = guest.orders.exclude(game__in=shared)
        orders.exclude(game__in=user.orders.values("game")).update(user=user)
        guest.reports.update(reporter=user)
        shunned = guest.blocks.exclude(blocked=user)
        shunned.exclude(blocked__in=user.blocks.values("blocked")).update(user=user)
        Game.objects.filter(host=guest).update(host=user)
        User.objects.filter(pk=guest.pk, seats=None).delete()


def expire_if_idle(claim: Claim) -> None:
    """A move in any of a guest's games keeps them all."""
    with writing():
        guest = _lock(claim.pk)
        if guest is None:
            SCHEDULE.release(claim, None)
            return
        games = Game.objects.filter(Q(pk__in=guest.seats.values("game")) | Q(host=guest))
        # Locked first, so that a move made at this moment counts.
        list(games.select_for_update().values_list("pk"))
        last_move = games.aggregate(last=Max("updated"))["last"] or guest.date_joined
        now = timezone.now()
        if last_move + guests.idle_time() > now:
            SCHEDULE.release(claim, last_move + guests.idle_time())
            return
        with_accounts = Seat.objects.filter(game__in=games, user__is_guest=False).values("game")
        _delete(list(games.exclude(pk__in=with_accounts).exclude(host__is_guest=False)))
        if games.filter(status=Status.RUNNING).exists():
            # Somebody with an account is still playing with this guest.
            SCHEDULE.release(claim, now + guests.idle_time())
        else:
            guest.delete()


def _lock(guest_id: int) -> User | None:
    return User.objects.select_for_update().filter(pk=guest_id, is_guest=True).first()


def _delete(games: list[Game]) -> None:
    with log_unguarded():
        Action.objects.filter(game__in=games).delete()
    Game.objects.filter(pk__in=[game.pk for game in games]).delete()
