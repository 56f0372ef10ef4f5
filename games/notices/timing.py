"""Whether a notice is still worth sending, and when. Asked afresh before every attempt."""

from datetime import datetime, timedelta

from django.utils import timezone

from games.core import snapshots
from games.core.models import Action, Actor, Game, Pace, Seat, Status
from games.notices import browsers, quiet_hours
from games.notices.models import Kind, Notice, Recipient, Transport
from games.notices.outbox import waiting_on
from games.notices.transports import mail

PLAYING = timedelta(minutes=5)
"""For this long after an action, its player is taken to be at the table."""
REMINDER_LEAD = timedelta(hours=6)
BEFORE_QUIET = timedelta(hours=1)
DEADLINE_WATCH = timedelta(hours=1)
"""A deadline can move either way without a row in the log, so a reminder keeps looking."""


def when(notice: Notice, recipient: Recipient) -> datetime | None:
    """None for never. A time that has not yet come is when to ask again."""
    if not _is_wanted(notice):
        return None
    now = timezone.now()
    if notice.destination and (busy := notice.destination.busy_until) and busy > now:
        return busy
    if notice.game is None:
        return now
    earliest = _earliest(notice, notice.game, recipient)
    if earliest is None or earliest > now:
        return earliest
    quiet = quiet_hours.around(now, recipient)
    return quiet.end if quiet else now


def last_action(game: Game, seat: Seat) -> Action | None:
    """The last that was made by hand: a standing order does not show that anyone looked."""
    by_hand = game.actions.filter(seat=seat.number, actor=Actor.PLAYER)
    return by_hand.exclude(notation__startswith="note ").order_by("seq").last()


def _is_wanted(notice: Notice) -> bool:
    destination = notice.destination
    if destination is None or not notice.user.is_active:
        return False
    if destination.transport == Transport.MAIL and not mail.address_of(notice.user):
        return False
    if browsers.is_signed_out(destination):
        return False
    return notice.kind == Kind.TEST or notice.kind in destination.kinds


def _earliest(notice: Notice, game: Game, recipient: Recipient) -> datetime | None:
    seat = game.seats.filter(user=notice.user).first()
    if notice.kind == Kind.INVITED:
        unanswered = game.invitations.filter(user=notice.user, is_declined=False)
        is_open = game.status == Status.LOBBY and not seat and unanswered.exists()
        return notice.created if is_open else None
    if seat is None or seat.number is None:
        return None
    if notice.kind == Kind.FINISHED:
        return notice.created if notice.occasion == game.status else None
    if game.is_over or seat.number in game.resigned:
        return None
    if notice.kind in (Kind.TURN, Kind.REMINDER):
        return _earliest_of_turn(notice, game, seat, recipient)
    return notice.created if _is_still_news(notice, game, seat) else None


def _is_still_news(notice: Notice, game: Game, seat: Seat) -> bool:
    if notice.kind == Kind.VOTE:
        motion, _turn = notice.occasion.split()
        now = snapshots.latest(game)
        vote = now.votes.get(motion)
        return vote is not None and seat.number not in vote.ayes | now.clocks.vacated
    if notice.kind == Kind.REPLACED:
        return bool(seat.bot)
    return last_action(game, seat) is None


def _earliest_of_turn(
    notice: Notice, game: Game, seat: Seat, recipient: Recipient
) -> datetime | None:
    last = last_action(game, seat)
    if seat.bot or waiting_on(snapshots.latest(game).course) != (seat.number, notice.occasion):
        return None
    left_the_table = last.created + PLAYING if last else notice.created
    if notice.kind == Kind.REMINDER:
        return max(left_the_table, _reminder_time(game, recipient))
    if last and last.seq > notice.seq:
        return None
    # A live clock cannot wait, and each push replaces the last one about its game.
    is_urgent = game.pace == Pace.LIVE and notice.transport == Transport.PUSH
    return notice.created if is_urgent else left_the_table


def _reminder_time(game: Game, recipient: Recipient) -> datetime:
    now = timezone.now()
    if game.deadline is None or game.deadline <= now:
        return now + DEADLINE_WATCH
    time = game.deadline - REMINDER_LEAD
    if quiet := quiet_hours.around(time, recipient):
        time = quiet.start - BEFORE_QUIET
    return min(time, now + DEADLINE_WATCH)
