"""Keeps tables moving whatever their clock says, and stops those that outlast their round."""

from datetime import timedelta

from django.utils import timezone

from games.clocks import downtime, stand_ins
from games.clocks.models import Vacation
from games.core import play, snapshots
from games.core.locking import giving_way
from games.core.log import Log
from games.core.models import Actor, Game, Seat, Status
from games.core.timekeeping import LIVE_STALLED_AFTER, STALLED_AFTER
from games.engine.actions import Note
from games.engine.course import STOPPED
from games.tournaments import changes
from games.tournaments.models import Round, Tournament

LIVE_NO_SHOW = timedelta(minutes=5)
WORTH_SHOWING = timedelta(seconds=30)
TIME_IS_UP = Note(STOPPED, 0, "time")


def patience(tournament: Tournament) -> timedelta:
    """How long a table waits for one player."""
    usual = LIVE_STALLED_AFTER if tournament.is_live else STALLED_AFTER
    return min(usual, tournament.round_length / 4)


def on_long_vacation(tournament: Tournament) -> set[int]:
    """The users for whom a table that started now would not wait."""
    if tournament.is_live:
        return set()
    back_too_late = Vacation.objects.filter(ends__gt=timezone.now() + patience(tournament))
    return set(
        back_too_late.filter(user__entries__tournament=tournament).values_list("user", flat=True)
    )


def has_moved(game: Game, seat: int) -> bool:
    by_hand = game.actions.filter(seat=seat, actor=Actor.PLAYER)
    return by_hand.exclude(notation__startswith="note ").exists()


def is_missing(log: Log, seat: int) -> bool:
    """As a game ends: a bot has the seat, or its player is holding it up, or never came."""
    clocks, last = log.now.clocks, log.before.clocks.until(timezone.now())
    is_holding_up = last.waiting_on == seat and (last.is_overdue or last.is_absent(seat))
    if seat in clocks.vacated or (log.game.status == Status.STOPPED and is_holding_up):
        return True
    return bool(clocks.timeouts.get(seat)) and not has_moved(log.game, seat)


def tend(tournament: Tournament, current: Round) -> None:
    """Each game that needs it is changed in a transaction of its own."""
    games = Game.objects.filter(round_table__round=current, status=Status.RUNNING).order_by("pk")
    if _time_left(current) <= timedelta(0):
        for game in giving_way(list(games)):
            with play.appending(game.pk) as log:
                # The organiser may just have given it longer.
                current.refresh_from_db()
                if not log.game.is_over and _time_left(current) <= timedelta(0):
                    log.append(None, TIME_IS_UP, Actor.CLOCK)
        return
    _allow_for_downtime(current)
    for game in giving_way(list(games.prefetch_related("seats__user"))):
        seat = next((seat for seat in game.seats.all() if seat.number == game.to_act), None)
        if seat and seat.number and _is_waited_out(tournament, game, seat):
            with play.appending(game.pk) as log:
                if log.before.seq == game.seq:
                    stand_ins.take_over(log, seat.number, None, Actor.CLOCK)


def _time_left(current: Round) -> timedelta:
    return timedelta(minutes=current.minutes) - downtime.uptime_since(current.began)


def _allow_for_downtime(current: Round) -> None:
    """Keep the end that pages show true."""
    ends = timezone.now() + _time_left(current)
    if abs(ends - current.ends) >= WORTH_SHOWING:
        with changes.changing(current.tournament_id):
            Round.objects.filter(pk=current.pk, minutes=current.minutes).update(ends=ends)


def _is_waited_out(tournament: Tournament, game: Game, seat: Seat) -> bool:
    if seat.bot or not seat.user or not seat.number:
        return False
    if not seat.user.is_active:
        return True
    now, number = timezone.now(), seat.number
    clocks = snapshots.latest(game).clocks.until(now, downtime.owed_to(game))
    if clocks.is_on_vacation(number):
        return downtime.uptime_since(game.updated) >= patience(tournament)
    waited = clocks.absence(number)
    if tournament.is_live and waited >= LIVE_NO_SHOW and not has_moved(game, number):
        return True
    # Time that is still on their clock is theirs to spend.
    is_out_of_time = not clocks.control.seconds or bool(clocks.timeouts.get(number))
    return is_out_of_time and waited >= patience(tournament)
