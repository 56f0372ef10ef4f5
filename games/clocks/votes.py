"""A table's votes on pausing or stopping its game."""

from collections.abc import Collection, Iterator, Sequence
from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.allowances import Allowance
from accounts.models import User
from games.clocks import halts, stand_ins, vacations
from games.core import play
from games.core.log import Log
from games.core.models import Actor, Seat, Status
from games.core.open_votes import Vote
from games.core.refusals import Refused
from games.core.timekeeping import Clocks
from games.engine.actions import Note
from games.engine.course import PAUSED, STOPPED
from games.inbox.waits import Wait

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
        vacations.note_changes(log, log.seats)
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
            if motion == STOPPED and clocks.is_absent(seat) and seat not in vote.ayes:
                if log.game.to_act == seat and not log.seat(seat).bot:
                    text = _("The game has waited too long for you. To play on, make a move.")
                    raise Refused(text)
                stand_ins.welcome_back(log, seat)
            log.append(seat, Note("decline", seat, motion), Actor.PLAYER)


def awaited(
    motion: str, vote: Vote, clocks: Clocks, seats: Sequence[Seat], resigned: Collection[int]
) -> set[int]:
    """The people whose agreement an open vote still needs."""
    silent = _silent(vote, clocks, seats, resigned)
    absent = set(filter(clocks.is_absent, silent))
    if motion != STOPPED or not absent:
        return silent
    # Nobody gains a say over the others by stalling the game themselves.
    is_backed = not all(map(clocks.is_absent, vote.ayes))
    is_time_up = clocks.at - vote.opened >= answer_time(clocks)
    return set() if is_backed and is_time_up else silent - absent


def wanted(log: Log) -> dict[str, list[int]]:
    """For each open vote, who has yet to answer. If they have all left, who can carry it out."""
    now = log.now
    if now.course.is_over:
        return {}
    return {
        motion: sorted(
            _silent(vote, now.clocks, log.seats, now.state.resigned)
            or vote.ayes - now.state.resigned
        )
        for motion, vote in now.votes.items()
    }


def waiting_on(user: User) -> Iterator[Wait]:
    words = {PAUSED: _("Vote on a pause"), STOPPED: _("Vote on stopping")}
    seats = user.seats.filter(game__status=Status.RUNNING, game__wanted_votes__isnull=False)
    rows = seats.order_by().values_list("game", "number", "game__wanted_votes", "game__updated")
    for game_id, number, by_motion, since in rows:
        for motion in (STOPPED, PAUSED):
            if number in (by_motion or {}).get(motion, ()):
                yield Wait(game_id, words[motion], since)


def answer_time(clocks: Clocks) -> timedelta:
    return LIVE_ANSWER_TIME if clocks.control.is_live else ANSWER_TIME


def _silent(
    vote: Vote, clocks: Clocks, seats: Sequence[Seat], resigned: Collection[int]
) -> set[int]:
    people = {seat.number for seat in seats if seat.number and seat.user_id}
    return people - clocks.vacated - vote.ayes - set(resigned)


def _voter(log: Log, user: User, motion: str) -> int:
    if motion not in MOTIONS:
        raise Refused(_("A table can vote to pause or to stop."))
    seat = log.playing_seat(user)
    halts.refuse_if_held(log)
    if seat in log.now.clocks.vacated:
        raise Refused(_("Take your seat back first."))
    return seat
