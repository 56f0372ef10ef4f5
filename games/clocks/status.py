"""A table's clocks and votes as one visitor is shown them. All of it is public but the links."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

from django.utils import timezone

from games.clocks import downtime, seating, votes
from games.core import open_votes, snapshots
from games.core.access import Visit
from games.core.models import Seat
from games.core.timekeeping import Clocks
from games.wording.notes import span


class Face(NamedTuple):
    seat: Seat
    seconds: float
    is_running: bool

    @property
    def digits(self) -> str:
        minutes, seconds = divmod(int(self.seconds), 60)
        return f"{minutes}:{seconds:02}"


class Ballot(NamedTuple):
    motion: str
    ayes: str
    awaited: str
    has_agreed: bool


@dataclass(frozen=True)
class ClockStatus:
    visit: Visit
    clocks: Clocks
    votes: open_votes.Votes
    me: Seat | None
    """The visitor's seat, while they have a say at this table."""

    @classmethod
    def of(cls, visit: Visit, user_id: int | None) -> "ClockStatus":
        game = visit.game
        now, owed = snapshots.latest(game), downtime.owed_to(game)
        clocks = now.clocks.until(timezone.now(), owed)
        playing = (seat for seat in visit.seats if seat.number not in game.resigned)
        me = next((seat for seat in playing if user_id and seat.user_id == user_id), None)
        return cls(visit, clocks, open_votes.put_off(now.votes, owed), None if game.is_over else me)

    @property
    def deciding(self) -> Seat | None:
        return next((s for s in self.visit.seats if s.number == self.clocks.waiting_on), None)

    @property
    def faces(self) -> list[Face]:
        clocks = self.clocks
        is_ticking = not clocks.is_paused and clocks.window is None
        return [
            Face(seat, clocks.left[seat.number], is_ticking and seat == self.deciding)
            for seat in self.visit.seats
            if clocks.control.is_live
            and seat.number
            and seat.user_id
            and seat.number not in self.visit.game.resigned
        ]

    @property
    def deadline(self) -> datetime | None:
        is_timed = self.deciding and not self.deciding.bot and not self.clocks.control.is_live
        return self.clocks.deadline if is_timed else None

    @property
    def vacation_ends(self) -> datetime | None:
        ends = self.clocks.away.get(self.clocks.waiting_on or 0)
        return ends if ends and ends > self.clocks.at else None

    @property
    def absent(self) -> Seat | None:
        seat = self.deciding
        if self.me and seat and seat != self.me:
            return seat if seating.is_absent(self.clocks, seat) else None
        return None

    @property
    def ballots(self) -> list[Ballot]:
        seats, resigned = self.visit.seats, self.visit.game.resigned
        return [
            Ballot(
                motion,
                self._names(vote.ayes),
                self._names(frozenset(votes.awaited(motion, vote, self.clocks, seats, resigned))),
                self.me.number in vote.ayes,
            )
            for motion, vote in self.votes.items()
            if self.me and self.me.number not in self.clocks.vacated
        ]

    @property
    def on_offer(self) -> list[Seat]:
        """The seats for which this visitor may invite a substitute."""
        by = self.me.number if self.me else None
        return [s for s in self.visit.seats if by and seating.may_offer(self.clocks, s, by)]

    @property
    def idle_limit(self) -> str:
        return _spoken(self.clocks.control.stalled_after)

    @property
    def answer_time(self) -> str:
        return _spoken(votes.answer_time(self.clocks))

    def _names(self, numbers: frozenset[int]) -> str:
        return ", ".join(seat.name for seat in self.visit.seats if seat.number in numbers)


def _spoken(time: timedelta) -> str:
    return span(time.total_seconds())
