"""What happens when time runs out, and giving a seat more."""

from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from games.clocks import stand_ins, vacations
from games.core import play
from games.core.log import Log
from games.core.models import Actor, Game
from games.core.models.game import OnTimeout
from games.core.refusals import Refused
from games.core.schedules import Claim, Schedule
from games.engine.actions import Allow, Note
from games.orders import standing_orders

SCHEDULE = Schedule(Game, "deadline", lease=timedelta(seconds=15))
TIMEOUTS_TO_LOSE_A_SEAT = 2
LONGEST_EXTENSION = timedelta(days=365)


def extend(game_id: int, seat: int, delta: timedelta, actor: Actor) -> None:
    """Raises `Refused`."""
    if not timedelta(seconds=1) <= delta <= LONGEST_EXTENSION:
        raise Refused(_("Give between a second and a year."))
    with play.appending(game_id) as log:
        if log.game.is_over or not log.now.clocks.control.seconds:
            raise Refused(_("This game has no running clock."))
        log.seat(seat)
        log.append(None, Note("extend", seat, str(int(delta.total_seconds()))), actor)


def time_out(claim: Claim) -> None:
    """The log decides whether time is up, so doing this twice or early does no harm."""
    with play.appending(claim.pk) as log:
        # This table may not have heard of a vacation yet.
        vacations.note_changes(log, log.seats)
        deadline = play.deadline(log)
        if deadline is None or deadline > timezone.now():
            SCHEDULE.release(claim, deadline)
        elif log.now.clocks.window is None:
            _run_out(log, log.now.state.seat)
        else:
            _close_window(log)


def _run_out(log: Log, seat: int) -> None:
    log.append(None, Note("timeout", seat), Actor.CLOCK)
    clocks = log.now.clocks
    rule = clocks.control.on_timeout
    if rule == OnTimeout.SEAT and clocks.timeouts[seat] >= TIMEOUTS_TO_LOSE_A_SEAT:
        stand_ins.take_over(log, seat, None, Actor.CLOCK)
    elif rule != OnTimeout.WAIT:
        stand_ins.cover(log, seat)


def _close_window(log: Log) -> None:
    seat = log.now.state.seat
    if log.game.allowed_after == log.now.clocks.asked:
        log.append(seat, Allow(), Actor.BOT if log.seat(seat).bot else Actor.PLAYER)
    else:
        log.append(seat, standing_orders.answer(log), Actor.STANDING_ORDER)
