"""A game's clocks, worked out from the log's rows and their times alone.

`Clocks.after` takes in one row, so a replay gives the same clocks as the game had. `Clocks.until`
lets time pass without one. What to do when time runs out is for games/clocks/.
"""

import math
from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from enum import IntEnum

from msgspec import Struct
from msgspec.structs import replace

from games.core.models import Action, Actor, Pace
from games.core.models.game import OnTimeout
from games.engine.course import PAUSED, Course
from games.engine.events import Noted
from games.engine.pieces import Seat
from games.engine.state import State, Step

DEFENCE_WINDOW = 10
"""Seconds in which a victim at a live table may defend."""
LEAST_AFTER_TIMEOUT = 30
"""Seconds on a live clock that ran out, when its player is next to act."""
STALLED_AFTER = timedelta(days=7)
LIVE_STALLED_AFTER = timedelta(minutes=10)
WARNING = timedelta(days=2)
"""How long before they count as absent a player is warned."""
LIVE_WARNING = timedelta(minutes=5)
NEVER = datetime.min.replace(tzinfo=UTC)
# The words of a `pause` note that an admin adds: their own pause, and the table's left behind it.
ADMINS_PAUSE, TABLES_PAUSE = "admin", "table"


class Stage(IntEnum):
    """Of an absence."""

    PRESENT = 0
    WARNED = 1
    ABSENT = 2


class Control(Struct, frozen=True):
    """A table's clock, as row 0 holds it."""

    pace: str = Pace.NONE.value
    seconds: int = 0
    """For the whole game if it is live, and for each turn if it is over days."""
    increment: int = 0
    on_timeout: str = "wait"

    @property
    def is_live(self) -> bool:
        return self.pace == Pace.LIVE

    @property
    def least(self) -> int:
        """Seconds with which a seat goes on after its time has run out."""
        return LEAST_AFTER_TIMEOUT if self.is_live else self.seconds

    @property
    def stalled_after(self) -> timedelta:
        """Whole turns where a bot plays the missed ones, so that it ends no turn early."""
        if self.is_live:
            return LIVE_STALLED_AFTER
        if self.seconds and self.on_timeout != OnTimeout.WAIT:
            turn = timedelta(seconds=self.seconds)
            return math.ceil(STALLED_AFTER / turn) * turn
        return STALLED_AFTER

    @property
    def warned_after(self) -> timedelta:
        return self.stalled_after - (LIVE_WARNING if self.is_live else WARNING)


class Clocks(Struct, frozen=True):
    """How time stood at the moment `at`. All of it is public, and every span is in seconds."""

    control: Control = Control()
    at: datetime = NEVER
    left: Mapping[Seat, float] = {}
    waiting_on: Seat | None = None
    is_paused: bool = False
    is_held: bool = False
    """The pause is an admin's."""
    is_pause_agreed: bool = False
    """The table has paused itself, perhaps beneath an admin's pause."""
    window: float | None = None
    """What is left of a live defence's window, which is taken from nobody's clock."""
    asked: int = 0
    """The seq of the row that brought the pending decision."""
    moved: int = 0
    """The seq of the last row that was not a note."""
    idle: float = 0
    """How long the deciding seat has made no move while it could have."""
    is_overdue: bool = False
    """The pending decision has timed out already."""
    timeouts: Mapping[Seat, int] = {}
    """In a row, with no move of the player's own in between."""
    missed: Mapping[Seat, float] = {}
    """How long each seat's player has been away, apart from `idle`: see `absence`."""
    covered: Seat | None = None
    """The seat that a bot plays for this turn only."""
    vacated: frozenset[Seat] = frozenset()
    """The seats that a bot has taken from a person."""
    away: Mapping[Seat, datetime] = {}
    """When each seat's vacation ends."""

    @classmethod
    def started(cls, control: Control, course: Course, at: datetime) -> "Clocks":
        left = dict.fromkeys(course.state.seats, float(control.seconds))
        return cls(control, at, left, course.state.seat)

    @property
    def deadline(self) -> datetime | None:
        """When the pending decision times out, if a person is to make it."""
        seat = self.waiting_on
        if seat is None or self.is_paused or self.is_overdue or not self.control.seconds:
            return None
        left = self.left[seat] if self.window is None else self.window
        return self._runs_from(seat) + timedelta(seconds=left)

    @property
    def possibly_absent(self) -> set[Seat]:
        """No other seat is absent, or on its way to being so."""
        return set() if self.waiting_on is None else {self.waiting_on, *self.missed, *self.vacated}

    def absence(self, seat: Seat) -> timedelta:
        """How long the table has waited for this player, or a bot has had their seat.

        It runs from their last move. Pauses, vacations and downtime are no part of it.
        """
        idle = self.idle if seat == self.waiting_on and seat not in self.vacated else 0
        return timedelta(seconds=self.missed.get(seat, 0) + idle)

    def is_absent(self, seat: Seat) -> bool:
        return self.waiting_on is not None and self.absence(seat) >= self.control.stalled_after

    def absence_reaches(self, seat: Seat, length: timedelta) -> datetime | None:
        """When it will be that long, if nothing happens. None while it does not grow."""
        if self.is_paused or not (seat == self.waiting_on or seat in self.vacated):
            return None
        return self._runs_from(seat) + max(length - self.absence(seat), timedelta())

    def becomes_absent(self, seat: Seat) -> datetime | None:
        return self.absence_reaches(seat, self.control.stalled_after)

    def is_on_vacation(self, seat: Seat) -> bool:
        return self._runs_from(seat) > self.at

    def until(self, now: datetime, downtime: float = 0) -> "Clocks":
        """As they stand later on, if nothing happens but that much downtime.

        Downtime puts the deadline off by its whole length, even if it fell in a vacation.
        """
        seat = self.waiting_on
        if seat is None or self.is_paused:
            return replace(self, at=now)
        missed = self.missed
        for other in self.vacated:
            gone = max(0, self._run(other, now) - downtime)
            missed = {**missed, other: missed.get(other, 0) + gone}
        spent = self._run(seat, now) - downtime
        if self.window is not None:
            return replace(self, at=now, missed=missed, window=max(0, self.window - spent))
        left = {**self.left, seat: max(0, self.left[seat] - spent)}
        return replace(self, at=now, missed=missed, left=left, idle=self.idle + max(0, spent))

    def after(self, row: Action, note: Noted | None, before: Course, course: Course) -> "Clocks":
        downtime = seconds_in(note) if note and note.kind == "downtime" else 0
        clocks = self.until(row.created, downtime)
        old, new = before.state, course.state
        clocks = clocks._noted(row, note) if note else clocks._played(row, old, new)
        if clocks.is_paused and course.halt != PAUSED:
            clocks = replace(clocks, is_held=False, is_pause_agreed=False)
        waiting_on = None if course.is_over else course.state.seat
        return replace(clocks, waiting_on=waiting_on, is_paused=bool(course.halt))

    def _runs_from(self, seat: Seat) -> datetime:
        return max(self.at, self.away.get(seat, NEVER))

    def _run(self, seat: Seat, now: datetime) -> float:
        return max(0, (now - self._runs_from(seat)).total_seconds())

    def _played(self, row: Action, old: State, new: State) -> "Clocks":
        if row.seat != old.seat and (new.seat, new.turn) == (old.seat, old.turn):
            return replace(self, moved=row.seq)  # Somebody resigned out of turn.
        clocks = self if row.seat == old.seat else self._no_longer_awaited(old.seat)
        clocks = replace(clocks, asked=row.seq, moved=row.seq, idle=0)
        # A plan is its player's own work, but a standing defence needs nobody to have come.
        is_own = row.actor == Actor.PLAYER or (row.actor == Actor.STANDING_ORDER and not old.turn)
        was_away = self.timeouts.get(old.seat) or self.missed.get(old.seat)
        if is_own and row.seat == old.seat and was_away:
            timeouts, missed = {**self.timeouts, old.seat: 0}, {**self.missed, old.seat: 0}
            clocks = replace(clocks, timeouts=timeouts, missed=missed)
        if (old.seat, old.turn) == (new.seat, new.turn) and self.window is None:
            return clocks  # The same seat goes on with its turn.
        window = DEFENCE_WINDOW if self.control.is_live and new.step is Step.DEFEND else None
        left = {**self.left, old.seat: self._refilled(old.seat)}
        return replace(clocks, left=left, window=window, is_overdue=False)

    def _refilled(self, seat: Seat) -> float:
        """What a seat has once it has passed the decision on."""
        control, left = self.control, self.left[seat]
        if not control.is_live:
            return control.seconds
        if self.window is not None:
            return left  # A defence costs no time, and so earns none.
        return left + control.increment if left else max(control.increment, control.least)

    def _noted(self, row: Action, note: Noted) -> "Clocks":
        seat = note.seat
        match note.kind:
            case "timeout" if seat:
                timeouts = {**self.timeouts, seat: self.timeouts.get(seat, 0) + 1}
                return replace(self, timeouts=timeouts, is_overdue=True)
            case "cover" if seat:
                return replace(self._no_longer_awaited(seat), covered=seat)
            case "uncover":
                return replace(self, covered=None)
            case "pause" if row.actor == Actor.ADMIN:
                return replace(self, is_held=note.detail != TABLES_PAUSE)
            case "pause":
                clocks = replace(self, is_pause_agreed=True)
                for voter in self.left.keys() - self.vacated:
                    clocks = clocks._excused(voter)
                return clocks
            case "extend" if seat:
                return self._extended(seat, seconds_in(note))
            case "vacation" if seat:
                ends = self.at + timedelta(seconds=seconds_in(note))
                clocks = replace(self, away={**self.away, seat: ends})
                return clocks._excused(seat) if ends > self.at else clocks
            case "replace" | "return" if seat:
                return self._changed_hands(seat, note)
        return self

    def _absent_for(self, seat: Seat, seconds: float) -> "Clocks":
        idle = 0 if seat == self.waiting_on else self.idle
        return replace(self, missed={**self.missed, seat: seconds}, idle=idle)

    def _no_longer_awaited(self, seat: Seat) -> "Clocks":
        return self._absent_for(seat, self.absence(seat).total_seconds())

    def _excused(self, seat: Seat) -> "Clocks":
        """Whoever takes a break comes back to at least the time that a warning gives."""
        most = self.control.warned_after
        return self._absent_for(seat, most.total_seconds()) if self.absence(seat) > most else self

    def _extended(self, seat: Seat, seconds: int) -> "Clocks":
        """Nobody becomes absent within the time that an admin has given them."""
        left = self.left[seat] + seconds
        granted = seconds if self.control.is_live else left
        credit = max(0, granted - self.control.stalled_after.total_seconds())
        return self._given(seat, left)._absent_for(seat, -credit)

    def _given(self, seat: Seat, seconds: float) -> "Clocks":
        is_overdue = self.is_overdue and seat != self.waiting_on
        return replace(self, left={**self.left, seat: seconds}, is_overdue=is_overdue)

    def _changed_hands(self, seat: Seat, note: Noted) -> "Clocks":
        clocks = self._given(seat, max(self.left[seat], self.control.least))
        clocks = replace(clocks, covered=None if self.covered == seat else self.covered)
        if note.kind == "replace":
            clocks = replace(clocks, timeouts={**self.timeouts, seat: 0})
        if note.detail == "bot":
            return replace(clocks._no_longer_awaited(seat), vacated=self.vacated | {seat})
        if note.kind == "replace":
            # A vacation does not pass to the next sitter.
            clocks = replace(clocks, away={**self.away, seat: NEVER})
        return replace(clocks._absent_for(seat, 0), vacated=self.vacated - {seat})


def seconds_in(note: Noted) -> int:
    """An imported record may have any word here."""
    word = note.detail or ""
    return int(word) if word.isdecimal() and len(word) < 10 else 0
