"""Days on which a player's clocks stand still, in every game that is not live."""

import math
from collections.abc import Iterable
from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from games.engine.actions import Note
from games.models import Actor, Game, Pace, Seat, Status
from games.models.clocks import Vacation
from games.services import play
from games.services.locking import writing
from games.services.log import Log
from games.services.refusals import Refused

DAYS_A_YEAR = 30
DAY = timedelta(days=1)


def current(user: User) -> Vacation | None:
    return user.vacations.filter(ends__gt=timezone.now()).first()


def days_left(user: User) -> int:
    """A vacation counts towards the year (in UTC) that it starts in, and a day begun is spent."""
    new_year = timezone.now().replace(month=1, day=1, hour=0, minute=0, second=0, microsecond=0)
    taken = user.vacations.filter(starts__gte=new_year)
    return DAYS_A_YEAR - sum(max(1, math.ceil((v.ends - v.starts) / DAY)) for v in taken)


def begin(user: User, days: int) -> None:
    with writing():
        User.objects.select_for_update(no_key=True).get(pk=user.pk)
        if current(user):
            raise Refused(_("You are on vacation already."))
        if not 1 <= days <= days_left(user):
            raise Refused(_("You do not have that many vacation days left this year."))
        now = timezone.now()
        user.vacations.create(starts=now, ends=now + days * DAY)
        _tell_tables(user, days * DAY)


def end(user: User) -> None:
    with writing():
        now = timezone.now()
        if user.vacations.filter(ends__gt=now).update(ends=now):
            _tell_tables(user, timedelta(0))


def note_if_away(log: Log, seats: Iterable[Seat]) -> None:
    """For those who sit down while they are on vacation."""
    now, numbers = timezone.now(), {seat.user_id: seat.number for seat in seats if seat.user_id}
    for vacation in Vacation.objects.filter(user__in=numbers, ends__gt=now):
        _note(log, numbers[vacation.user_id], vacation.ends - now)


def _tell_tables(user: User, span: timedelta) -> None:
    games = Game.objects.filter(seats__user=user, status=Status.RUNNING, is_imported=False)
    for game_id in games.order_by("pk").values_list("pk", flat=True):
        with play.appending(game_id) as log:
            for seat in log.seats:
                if seat.user_id == user.pk:
                    _note(log, seat.number, span)


def _note(log: Log, seat: int | None, span: timedelta) -> None:
    game = log.game
    if not (game.pace == Pace.LIVE or game.is_shared or game.is_over or seat in game.resigned):
        log.append(seat, Note("vacation", seat, str(int(span.total_seconds()))), Actor.PLAYER)
