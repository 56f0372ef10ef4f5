"""A table's votes on pausing or stopping its game."""

from collections.abc import Sequence
from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.allowances import Allowance
from accounts.models import User
from games.core import play
from games.core.log import Log
from games.core.models import Actor, Seat
from games.core.open_votes import Vote
from games.core.refusals import Refused
from games.core.timekeeping import Clocks
from games.engine.actions import Note
from games.engine.course import PAUSED, STOPPED

MOTIONS = (PAUSED, STOPPED)
VOTES = Allowance("votes", most=30, seconds=3600)
# How long a vote in a stalled game waits for those who do not answer.
ANSWER_TIME = timedelta(days=1)
LIVE_ANSWER_TIME = timedelta(minutes=2)


def agree(game_id: int, user: User, motion: str) -> None:
    """Propose a motion, or join those who have. It is carried once nobody is awaited."""
    VOTES.spend(user.pk)
    with play.appending(game_id) as log:
        seat = _voter(log, user, motion)
        if motion == log.now.course.halt:
            return
        vote = log.now.votes.get(motion)
        if not vote or seat not in vote.ayes:
            log.append(seat, Note("agree", seat, motion), Actor.PLAYER)
        clocks = log.now.clocks.until(timezone.now())
        if not awaited(motion, log.now.votes[motion], clocks, log.seats, log.game.resigned):
            log.append(None, Note(motion), Actor.PLAYER)


def decline(game_id: int, user: User, motion: str) -> None:
    """One voice against closes the vote, as does taking back a voice for it."""
    with play.appending(game_id) as log:
        seat, clocks = _voter(log, user, motion), log.now.clocks.until(timezone.now())
        if vote := log.now.votes.get(motion):
            is_holding_up = clocks.is_stalled and seat == clocks.waiting_on
            if motion == STOPPED and is_holding_up and seat not in vote.ayes:
                raise Refused(_("The game has waited too long for you. To play on, make a move."))
            log.append(seat, Note("decline", seat, motion), Actor.PLAYER)


def awaited(
    motion: str, vote: Vote, clocks: Clocks, seats: Sequence[Seat], resigned: Sequence[int]
) -> set[int]:
    """The people whose agreement an open vote still needs."""
    people = {
        seat.number
        for seat in seats
        if seat.number and seat.user_id and seat.number not in clocks.vacated
    }
    silent = people - vote.ayes - set(resigned)
    # Nobody gains a say over the others by stalling the game themselves.
    if motion != STOPPED or not clocks.is_stalled or clocks.waiting_on not in silent:
        return silent
    return set() if clocks.at - vote.opened >= answer_time(clocks) else silent - {clocks.waiting_on}


def answer_time(clocks: Clocks) -> timedelta:
    return LIVE_ANSWER_TIME if clocks.control.is_live else ANSWER_TIME


def _voter(log: Log, user: User, motion: str) -> int:
    if motion not in MOTIONS:
        raise Refused(_("A table can vote to pause or to stop."))
    seat = log.playing_seat(user)
    if seat in log.now.clocks.vacated:
        raise Refused(_("Take your seat back first."))
    return seat
