"""Whether a notice is still worth sending, and when. Asked afresh before every attempt."""

from datetime import datetime, timedelta

from django.utils import timezone

from games.core import snapshots
from games.core.models import Action, Actor, Game, Pace, Seat, Status
from games.inbox.lapsing import has_lapsed
from games.inbox.models import Kind as Of
from games.inbox.models import News
from games.notices import browsers, quiet_hours
from games.notices.models import Kind, Notice, Recipient, Transport
from games.notices.outbox import waiting_on
from games.notices.topics import TOPICS
from games.notices.transports import mail

PLAYING = timedelta(minutes=5)
"""For this long after an action, its player is taken to be at the table."""
REMINDER_LEAD = timedelta(hours=6)
BEFORE_QUIET = timedelta(hours=1)
DEADLINE_WATCH = timedelta(hours=1)
"""A deadline can move either way without a row in the log, so a reminder keeps looking."""
FLOOD, FLOOD_SPAN = 3, timedelta(hours=1)
"""After this many notices of one kind about one game in this time, the next one waits."""


def when(notice: Notice, recipient: Recipient) -> datetime | None:
    """None for never. A time that has not yet come is when to ask again."""
    if not _is_wanted(notice):
        return None
    now = timezone.now()
    if notice.destination and (busy := notice.destination.busy_until) and busy > now:
        return busy
    if notice.kind == Kind.TEST:
        return now
    earliest = _earliest(notice, recipient)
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
    is_suspension = notice.news is not None and notice.news.kind == Of.SUSPENDED
    if destination is None or notice.user.deletion_due or notice.user.is_active == is_suspension:
        return False
    if destination.transport == Transport.MAIL and not mail.address_of(notice.user):
        return False
    if browsers.is_signed_out(destination):
        return False
    return notice.kind == Kind.TEST or notice.kind in destination.kinds


def _earliest(notice: Notice, recipient: Recipient) -> datetime | None:
    game = notice.game
    seat = game.seats.filter(user=notice.user).first() if game else None
    if notice.kind in (Kind.TURN, Kind.REMINDER):
        return _earliest_of_turn(notice, game, seat, recipient) if game and seat else None
    if notice.news is None or not _is_still_news(notice.news, seat):
        return None
    like_it = {"destination": notice.destination, "game": game, "kind": notice.kind}
    lately = notice.user.notices.filter(sent__gt=timezone.now() - FLOOD_SPAN, **like_it)
    sent = list(lately.order_by("-sent").values_list("sent", flat=True)[:FLOOD])
    return sent[-1] + FLOOD_SPAN if len(sent) == FLOOD and sent[-1] else notice.created


def _is_still_news(news: News, seat: Seat | None) -> bool:
    """The inbox keeps it either way."""
    game = news.game
    if game is None or news.kind in (Of.LINE_HIDDEN, Of.CANCELLED):
        return True
    kind = Of(news.kind)
    if kind in (Of.INVITED, Of.REMATCH):
        unanswered = game.invitations.filter(user=news.user_id, is_declined=False)
        return game.status == Status.LOBBY and not seat and unanswered.exists()
    if kind in (Of.REMOVED, Of.SEAT_LOST):
        return seat is None
    if seat is None:
        return False
    if kind in (Of.FINISHED, Of.STOPPED, Of.VOID):
        return game.status == kind
    if kind in (Of.ASKED_AGAIN, Of.READY):
        return game.status == Status.LOBBY and _still_asks(news, game, seat)
    if TOPICS[kind] == Kind.LOBBY:
        return game.status == Status.LOBBY or kind is Of.TERMS_CHANGED
    return not game.is_over and seat.number not in game.resigned and _still_holds(news, game, seat)


def _still_asks(news: News, game: Game, seat: Seat) -> bool:
    if news.user.news.filter(game=game, kind=news.kind, pk__gt=news.pk).exists():
        return False
    asked = game.seats.filter(new_terms__must_agree=True)
    if news.kind == Of.ASKED_AGAIN:
        return seat in asked
    return game.seats.count() == game.size and not asked


def _still_holds(news: News, game: Game, seat: Seat) -> bool:
    match Of(news.kind):
        case Of.VOTE_OPENED:
            now = snapshots.latest(game)
            vote = now.votes.get(news.details["word"])
            later = news.user.news.filter(game=game, kind=news.kind, pk__gt=news.pk)
            if vote is None or later.filter(details__word=news.details["word"]).exists():
                return False
            return seat.number not in vote.ayes | now.clocks.vacated
        case _ if has_lapsed(news, game):
            return False
        case Of.RESUMED if game.is_paused:
            return False
        case Of.BOT_IN_MY_SEAT | Of.EXTENDED | Of.REVEALED:
            return True
    # Whoever has moved since has seen the board.
    last = last_action(game, seat)
    return last is None or last.seq <= news.seq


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
