"""Days on which a player's clocks stand still, in every game that is not live."""

import math
from collections.abc import Iterable
from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from games.clocks.models import Vacation
from games.core import play
from games.core.locking import giving_way, writing
from games.core.log import Log
from games.core.models import Actor, Game, Pace, Seat, Status
from games.core.refusals import Refused
from games.core.schedules import STEPS_AT_A_TIME, Claim, Schedule
from games.core.timekeeping import NEVER
from games.engine.actions import Note

DAYS_A_YEAR = 30
DAY = timedelta(days=1)
SCHEDULE = Schedule(Vacation, "telling_due", lease=timedelta(minutes=1))
# A note gives whole seconds from its own moment, so a log's idea of the end is a little off.
ROUNDING = timedelta(seconds=5)


def current(user: User) -> Vacation | None:
    return user.vacations.filter(ends__gt=timezone.now()).first()


def is_anyone_away(seats: Iterable[Seat]) -> bool:
    people = [seat.user_id for seat in seats if seat.user_id]
    return Vacation.objects.filter(user__in=people, ends__gt=timezone.now()).exists()


def days_left(user: User) -> int:
    """A vacation counts towards the year (in UTC) that it starts in, and a day begun is spent."""
    new_year = timezone.now().replace(month=1, day=1, hour=0, minute=0, second=0, microsecond=0)
    taken = user.vacations.filter(starts__gte=new_year)
    return DAYS_A_YEAR - sum(max(1, math.ceil((v.ends - v.starts) / DAY)) for v in taken)


def begin(user: User, days: int) -> None:
    with writing(user):
        if current(user):
            raise Refused(_("You are on vacation already."))
        if not 1 <= days <= days_left(user):
            raise Refused(_("You do not have that many vacation days left this year."))
        now = timezone.now()
        claim = SCHEDULE.take(user.vacations.create(starts=now, ends=now + days * DAY).pk)
    tell_tables(claim)


def end(user: User) -> None:
    with writing(user):
        vacation = current(user)
        if vacation is None:
            return
        user.vacations.filter(pk=vacation.pk).update(ends=timezone.now(), last_told=0)
        claim = SCHEDULE.take(vacation.pk)
    tell_tables(claim)


def tell_tables(claim: Claim) -> None:
    """Bring the next few of the player's games up to date, and leave the rest to a worker."""
    vacation = Vacation.objects.filter(pk=claim.pk).first()
    if vacation is None:
        return
    untold = Game.objects.filter(
        seats__user=vacation.user_id, status=Status.RUNNING, pk__gt=vacation.last_told
    ).exclude(pace=Pace.LIVE)
    games = list(untold.order_by("pk").values_list("pk", flat=True)[:STEPS_AT_A_TIME])
    for game_id in giving_way(games):
        with play.appending(game_id) as log:
            note_changes(log, [seat for seat in log.seats if seat.user_id == vacation.user_id])
    if len(games) < STEPS_AT_A_TIME:
        SCHEDULE.release(claim, None)
    else:
        SCHEDULE.release(claim, timezone.now(), last_told=games[-1])


def note_changes(log: Log, seats: Iterable[Seat]) -> None:
    """Add a note for each of these seats whose vacation is not as the log has it."""
    game, now = log.game, timezone.now()
    if game.pace == Pace.LIVE or game.is_shared or game.is_over:
        return
    numbers = {seat.user_id: seat.number for seat in seats if seat.user_id and seat.number}
    away = dict(Vacation.objects.filter(user__in=numbers, ends__gt=now).values_list("user", "ends"))
    for user_id, seat in numbers.items():
        ends, noted = away.get(user_id, now), max(log.now.clocks.away.get(seat, NEVER), now)
        if seat not in game.resigned and abs(ends - noted) > ROUNDING:
            seconds = str(round((ends - now).total_seconds()))
            log.append(seat, Note("vacation", seat, seconds), Actor.PLAYER)
