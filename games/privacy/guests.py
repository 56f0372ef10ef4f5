"""What becomes of a guest's games: they pass to an account, or expire with the guest."""

from contextlib import suppress
from datetime import datetime, timedelta

from django.core.exceptions import ValidationError
from django.db.models import Max, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import guests
from accounts.models import User
from games.clocks import downtime
from games.core import subscriptions
from games.core.locking import AccountGone, deleting_accounts, giving_way, locked, writing
from games.core.models import Action, Actor, FormerSitter, Game, Seat, Status
from games.core.models.guard import log_unguarded
from games.core.schedules import Claim, Schedule
from games.privacy import departure

SCHEDULE = Schedule(User, "guest_expires", lease=timedelta(minutes=10))


def protect_seats(guest: User, user: User, **signal: object) -> None:
    """A parent who signs in on the child's tablet must not put the child out of their game."""
    seats = _not_for(user, guest).filter(game__status=Status.RUNNING).select_related("game")
    for seat in seats:
        if seat.number not in seat.game.resigned:
            reason = _(
                "This browser holds the seat of %(guest)s at %(game)s, where you have played too."
                " Signing in would lose that seat. Use another browser, or a private window."
            )
            raise ValidationError(reason % {"guest": guest.username, "game": seat.game.name})


def hand_over(guest: User, user: User, **signal: object) -> None:
    """Give the account all that is the guest's, and be rid of the guest."""
    with suppress(AccountGone), writing(guest, user):
        list(departure.games_of(guest).select_for_update().values_list("pk"))
        kept_back = list(_not_for(user, guest).values_list("pk", flat=True))
        guest.seats.exclude(pk__in=kept_back).update(user=user)
        Game.objects.filter(host=guest).update(host=user)
        for subscriber in subscriptions.guest_handed_over:
            subscriber(guest, user)
    # No browser is this guest any more, so a seat that they still have is given up.
    departure.delete_account(guest, by_admin=False)


def _not_for(user: User, guest: User) -> QuerySet[Seat]:
    """The guest's seats that cannot pass on: nobody has two at one table, at once or in turn."""
    had = user.former_seats.values("seat")
    in_turn = Q(game__in=user.former_seats.values("seat__game")) & ~Q(pk__in=had)
    return guest.seats.filter(Q(game__in=user.seats.values("game")) | in_turn)


def expire_if_idle(claim: Claim) -> None:
    """A move in any of a guest's games keeps them all. Only time with the site up counts."""
    guest = User.objects.filter(pk=claim.pk, is_guest=True).first()
    if guest is None:
        SCHEDULE.release(claim, None)
        return
    games = departure.games_of(guest)
    last_change = games.aggregate(last=Max("updated"))["last"] or guest.date_joined
    kept_for = guests.kept_for(has_moved=_has_moved(games))
    left = kept_for - downtime.uptime_since(last_change)
    if left > timedelta(0):
        SCHEDULE.release(claim, timezone.now() + left)
        return
    with suppress(AccountGone):
        for game_id in giving_way(list(games.values_list("pk", flat=True))):
            _expire(game_id, guest, last_change)
        with deleting_accounts(), writing(guest):
            # Somebody with an account still plays with this guest, or the guest has just come back.
            awaited = Q(status__in=(Status.LOBBY, Status.RUNNING), seats__user__is_guest=False)
            if games.filter(awaited | Q(updated__gt=last_change)).exists():
                SCHEDULE.release(claim, timezone.now() + kept_for)
                return
            departing = departure.close(guest)
        departure.carry_on(departing)


def _has_moved(games: QuerySet[Game]) -> bool:
    own = Action.objects.filter(game__in=games, actor__in=(Actor.PLAYER, Actor.STANDING_ORDER))
    return own.filter(seq__gt=0).exclude(notation__startswith="note ").exists()


def _expire(game_id: int, guest: User, last_change: datetime) -> None:
    with locked(game_id, guest) as game:
        if departure.games_of(guest).filter(updated__gt=last_change).exists():
            return
        have_sat = Q(pk__in=game.seats.values("user")) | Q(pk=game.host_id)
        have_sat |= Q(pk__in=FormerSitter.objects.filter(seat__game=game).values("user"))
        if not User.objects.filter(have_sat).exclude(pk=guest.pk).exists():
            with log_unguarded():
                game.actions.all().delete()
            game.delete()
