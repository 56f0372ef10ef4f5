"""Who is told of what: each kind of note in a log, and each change to a lobby.

Nobody is told of what they did themselves, unless it began or ended the game.
tests/inbox/test_audiences.py holds the table complete.
"""

from collections.abc import Mapping
from enum import Enum, auto

from games.inbox.models import Kind


class Who(Enum):
    SUBJECT = auto()
    """Whoever it is about: the person in the seat that a note names, or who is invited, say."""
    OTHERS = auto()
    """All who have a seat and have not resigned, but for the subject."""
    EVERYONE = auto()
    """All who have a seat."""
    FORMER = auto()
    """Whoever had the seat until this note."""
    VOTERS = auto()
    """Those who are asked by a vote that this note has opened."""
    HOST = auto()
    INVITED = auto()
    """Those who have not answered their invitation."""


class Change(Enum):
    """To a lobby."""

    OPENED = auto()
    INVITED = auto()
    REMATCH_OFFERED = auto()
    INVITATION_DECLINED = auto()
    INVITATION_WITHDRAWN = auto()
    JOINED = auto()
    LEFT = auto()
    REMOVED = auto()
    BOT_ADDED = auto()
    PLAYER_ADDED = auto()
    BECAME_READY = auto()
    HOST_CHANGED = auto()
    TERMS_CHANGED = auto()
    MAIN_TERMS_CHANGED = auto()
    TERMS_ACCEPTED = auto()
    LINK_REVOKED = auto()
    CANCELLED = auto()
    STARTED = auto()


Audience = Mapping[Who, Kind]
NOBODY: Audience = {}

WHO_IS_TOLD: Mapping[str | Change, Audience] = {
    # A log's first and last rows, and a resignation.
    "start": {Who.EVERYONE: Kind.STARTED},
    "end": {Who.EVERYONE: Kind.FINISHED},
    "resign": {Who.OTHERS: Kind.RESIGNED},
    # Its notes, by kind or by kind and word.
    "agree": {Who.VOTERS: Kind.VOTE_OPENED},
    "decline": {Who.OTHERS: Kind.VOTE_CLOSED},
    "pause": {Who.OTHERS: Kind.PAUSED},
    "resume": {Who.OTHERS: Kind.RESUMED},
    "stop": {Who.EVERYONE: Kind.STOPPED},
    "void": {Who.EVERYONE: Kind.VOID},
    "timeout": {Who.SUBJECT: Kind.TIMED_OUT},
    "cover": NOBODY,  # The time-out before it says so.
    "uncover": NOBODY,
    "replace bot": {
        Who.SUBJECT: Kind.BOT_IN_MY_SEAT,
        Who.FORMER: Kind.SEAT_LOST,
        Who.OTHERS: Kind.BOT_IN_A_SEAT,
    },
    "replace person": {
        Who.SUBJECT: Kind.SEAT_GIVEN,
        Who.FORMER: Kind.SEAT_LOST,
        Who.OTHERS: Kind.SUBSTITUTE,
    },
    "return": {Who.OTHERS: Kind.RETURNED},
    "extend": {Who.EVERYONE: Kind.EXTENDED},
    "vacation": {Who.OTHERS: Kind.VACATION_BEGAN},
    "vacation 0": {Who.OTHERS: Kind.VACATION_ENDED},
    "downtime": NOBODY,  # It costs nobody anything.
    "reveal": {Who.EVERYONE: Kind.REVEALED},
    "copy": NOBODY,  # The one person at the table asked for it.
    "continue": NOBODY,
    # A lobby.
    Change.OPENED: NOBODY,  # Only its host is there.
    Change.INVITED: {Who.SUBJECT: Kind.INVITED},
    Change.REMATCH_OFFERED: {Who.SUBJECT: Kind.REMATCH},
    Change.INVITATION_DECLINED: {Who.OTHERS: Kind.INVITATION_DECLINED},
    Change.INVITATION_WITHDRAWN: {Who.SUBJECT: Kind.INVITATION_WITHDRAWN},
    Change.JOINED: {Who.HOST: Kind.JOINED},
    Change.LEFT: {Who.HOST: Kind.LEFT},
    Change.REMOVED: {Who.SUBJECT: Kind.REMOVED},
    Change.BOT_ADDED: NOBODY,  # The start says who is at the table.
    Change.PLAYER_ADDED: NOBODY,  # All its players are at the host's device.
    Change.BECAME_READY: {Who.HOST: Kind.READY},
    Change.HOST_CHANGED: {Who.HOST: Kind.HOSTING},
    Change.TERMS_CHANGED: {Who.OTHERS: Kind.TERMS_CHANGED},
    Change.MAIN_TERMS_CHANGED: {Who.OTHERS: Kind.ASKED_AGAIN},
    Change.TERMS_ACCEPTED: NOBODY,  # The host hears once the lobby is ready.
    Change.LINK_REVOKED: NOBODY,  # Whoever follows the old link is told there.
    Change.CANCELLED: {Who.OTHERS: Kind.CANCELLED, Who.INVITED: Kind.CANCELLED},
    Change.STARTED: {Who.INVITED: Kind.MISSED},  # The log's first row tells its players.
}
