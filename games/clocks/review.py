"""Keeps what lists need to know of pauses and votes on `Game`, and tells people of absences.

An absence grows without any row being logged, so a worker looks again when `review_due` comes.
That is only ever brought forward by a move, which therefore seldom has anything to write.
"""

from collections.abc import Iterator
from datetime import datetime, timedelta

from django.utils import timezone

from games.clocks import vacations, votes
from games.clocks.absence import stage_of
from games.core import play, prepared
from games.core.log import Log
from games.core.models import Game, Seat
from games.core.schedules import Claim, Schedule
from games.core.timekeeping import Clocks, Stage
from games.inbox import services as inbox
from games.inbox.models import Kind

SCHEDULE = Schedule(Game, "review_due", lease=timedelta(seconds=30))


def follow_rows(log: Log) -> None:
    clocks, told = log.now.clocks, _told(log.game)
    told = {seat: min(stage, stage_of(clocks, seat)) for seat, stage in told.items()}
    times = (log.game.review_due, *_times_to_tell(log, clocks, told))
    _store(log, told, min(filter(None, times), default=None))


def review(claim: Claim) -> None:
    """The log and `absences_told` decide, so doing this twice or early does no harm."""
    with play.appending(claim.pk) as log:
        # This table may not have heard of a vacation yet.
        vacations.note_changes(log, log.seats)
        clocks, told, stages = log.now.clocks.until(timezone.now()), _told(log.game), {}
        for number in _replaceable(log):
            stages[number] = stage_of(clocks, number)
            if stages[number] > told.get(number, Stage.PRESENT):
                _tell(log, clocks, number, stages[number])
        _store(log, stages, min(_times_to_tell(log, clocks, stages), default=None))


def _replaceable(log: Log) -> dict[int, Seat]:
    """The people still playing, if there is anybody to miss them."""
    game = log.game
    if game.is_shared or game.is_imported or log.now.course.is_over:
        return {}
    resigned = log.now.state.resigned
    people = {s.number: s for s in log.seats if s.number and s.user_id and s.number not in resigned}
    return people if len(people) > 1 else {}


def _times_to_tell(log: Log, clocks: Clocks, told: dict[int, Stage]) -> Iterator[datetime]:
    control = clocks.control
    for seat in _replaceable(log).keys() & clocks.possibly_absent:
        stage = told.get(seat, Stage.PRESENT)
        length = control.stalled_after if stage else control.warned_after
        if stage_of(clocks, seat) > stage:
            yield clocks.at
        elif stage < Stage.ABSENT and (time := clocks.absence_reaches(seat, length)):
            yield time


def _tell(log: Log, clocks: Clocks, number: int, stage: Stage) -> None:
    game, seat = log.game, log.seat(number)
    details = {"word": "bot"} if number in clocks.vacated else {}
    if stage is Stage.WARNED and (time := clocks.becomes_absent(number)):
        details["until"] = time.isoformat()
    kind = Kind.ABSENT if stage is Stage.ABSENT else Kind.ABSENCE_WARNING
    inbox.tell([seat.user_id], kind, game, seq=log.now.seq, details=details)
    if stage is Stage.ABSENT:
        others = [other.user_id for other in _replaceable(log).values() if other is not seat]
        inbox.tell(
            others,
            Kind.OTHER_ABSENT,
            game,
            person_id=seat.user_id,
            seq=log.now.seq,
            details=details,
        )


def _told(game: Game) -> dict[int, Stage]:
    return {int(seat): Stage(stage) for seat, stage in (game.absences_told or {}).items()}


def _store(log: Log, told: dict[int, Stage], due: datetime | None) -> None:
    game = log.game
    fields = {
        "is_held": log.now.clocks.is_held,
        "wanted_votes": votes.wanted(log) or None,
        "absences_told": {str(seat): int(stage) for seat, stage in told.items() if stage} or None,
        "review_due": None if log.now.course.is_over else due,
    }
    if changed := [name for name, value in fields.items() if getattr(game, name) != value]:
        for name in changed:
            setattr(game, name, fields[name])
        prepared.update(game, changed)
    if "wanted_votes" in changed:
        inbox.recount(seat.user_id for seat in log.seats)
