"""A table's clocks and votes as one visitor is shown them. All of it is public but the links."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

from django.utils import timezone

from games.clocks import absence, votes
from games.core import due, open_votes, snapshots
from games.core.access import Visit
from games.core.models import Seat
from games.core.models.former_sitter import Departure
from games.core.timekeeping import Clocks, Stage
from games.engine.pieces import COLOURS
from games.wording.notes import span


class Face(NamedTuple):
    seat: Seat
    seconds: float
    is_running: bool

    @property
    def colour(self) -> str:
        return COLOURS[(self.seat.number or 1) - 1]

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
    is_site_down: bool
    """No worker is running, and so no clock."""

    @classmethod
    def of(cls, visit: Visit, user_id: int | None) -> "ClockStatus":
        game = visit.game
        now, unsettled = snapshots.latest(game), due.unsettled(game)
        owed = game.downtime + unsettled
        clocks = now.clocks.until(timezone.now(), owed)
        playing = (seat for seat in visit.seats if seat.number not in game.resigned)
        me = next((seat for seat in playing if user_id and seat.user_id == user_id), None)
        still_open = open_votes.put_off(now.votes, owed)
        return cls(visit, clocks, still_open, None if game.is_over else me, bool(unsettled))

    @property
    def deciding(self) -> Seat | None:
        return next((s for s in self.visit.seats if s.number == self.clocks.waiting_on), None)

    @property
    def faces(self) -> list[Face]:
        clocks = self.clocks
        is_ticking = not (clocks.is_paused or self.is_site_down) and clocks.window is None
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
        return None if self.clocks.control.is_live else due.deadline_of(self.visit.game)

    @property
    def vacation_ends(self) -> datetime | None:
        seat = self.deciding
        if seat and seat.number and not seat.bot and self.clocks.is_on_vacation(seat.number):
            return self.clocks.away[seat.number]
        return None

    @property
    def absent(self) -> list[Seat]:
        """The others who count as absent, and whose seats no bot has taken yet."""
        return [
            seat
            for seat in self.visit.seats
            if self.me and seat != self.me and seat.number not in self.clocks.vacated
            if absence.is_absent(self.clocks, seat)
        ]

    @property
    def own_absence(self) -> Stage:
        """Only where there is somebody who could replace this visitor."""
        game, me = self.visit.game, self.me
        people = [s for s in self.visit.seats if s.user_id and s.number not in game.resigned]
        if me and me.number and len(people) > 1:
            return absence.stage_of(self.clocks, me.number)
        return Stage.PRESENT

    @property
    def is_replaceable(self) -> bool:
        return self.own_absence is Stage.ABSENT

    @property
    def replaceable_from(self) -> datetime | None:
        """For a visitor who is being warned, while their absence grows."""
        number = self.me.number if self.me and self.own_absence is Stage.WARNED else None
        return self.clocks.becomes_absent(number) if number else None

    @property
    def admins_words(self) -> str:
        """Why an admin gave this visitor's seat away."""
        stay = self.visit.lost_seat
        if stay is None or stay.why != Departure.ADMIN:
            return ""
        entries = self.visit.game.audit_entries.filter(deed="replace", person=stay.user_id)
        return entries.order_by("pk").values_list("reason", flat=True).last() or ""

    @property
    def agreed_to(self) -> list[str]:
        return [ballot.motion for ballot in self.ballots if ballot.has_agreed]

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
        return [s for s in self.visit.seats if by and absence.may_offer(self.clocks, s, by)]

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
