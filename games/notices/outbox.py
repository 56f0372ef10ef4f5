"""Writes notices in the transaction of what they tell of. notices/delivery.py sends them later."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import timedelta
from typing import NamedTuple

from django.utils import timezone

from accounts.models import User
from games.core.locking import writing
from games.core.log import Log
from games.core.models import Game, Pace
from games.core.schedules import wake_worker
from games.engine.course import Course
from games.engine.events import Noted
from games.notices import destinations
from games.notices.models import Destination, Kind, Notice

GRACE = timedelta(seconds=30)
"""Time for somebody who is at the table to act, and so need no notice."""


class Wait(NamedTuple):
    seat: int
    occasion: str


class News(NamedTuple):
    user_id: int
    kind: Kind
    occasion: str = ""


def waiting_on(course: Course) -> Wait | None:
    """The same throughout one seat's part in a turn. In set-up, each piece placed is a turn."""
    state = course.state
    if state.result or course.halt:
        return None
    placed = len(state.explorers) + len(state.ships)
    return Wait(state.seat, f"turn {state.turn}" if state.turn else f"piece {placed}")


def record(log: Log) -> None:
    """Costs a move nothing unless the turn passes to a person: then one look-up, and one insert."""
    if not log.game.is_imported and not log.game.is_shared:
        _write(list(_news(log)), log.game)


def invited(user: User, game: Game, by: User) -> None:
    _write([News(user.pk, Kind.INVITED)], game, by)


def trial(destination: Destination) -> None:
    with writing():
        Notice.objects.create(
            user_id=destination.user_id,
            destination=destination,
            transport=destination.transport,
            kind=Kind.TEST,
            due=timezone.now(),
        )
        wake_worker()


def _news(log: Log) -> Iterator[News]:
    game, before, now = log.game, log.before.course, log.now.course
    people = {seat.number: seat.user_id for seat in log.seats if seat.user_id}
    if now.is_over:
        if not before.is_over or before.halt != now.halt:
            yield from (News(user, Kind.FINISHED, game.status) for user in people.values())
        return
    # Row 0 is also what the first move follows, and that may come days after the deal.
    is_new = log.before.seq == 0 and game.updated - (game.started or game.updated) < GRACE
    if is_new and len(people) > 1:
        yield from (News(user, Kind.STARTED) for user in people.values())
    notes = _fresh_notes(log)
    for note in notes:
        yield from _of_note(note, people, now.state.turn)
    wait = waiting_on(now)
    # A note about a seat may have put somebody else in it.
    is_noted = wait and any(note.seat == wait.seat for note in notes)
    if not wait or not (is_new or is_noted or wait != waiting_on(before)):
        return
    seat = log.seat(wait.seat)
    if seat.user_id and not seat.bot:
        yield News(seat.user_id, Kind.TURN, wait.occasion)
        if game.pace == Pace.DAYS:
            yield News(seat.user_id, Kind.REMINDER, wait.occasion)


def _fresh_notes(log: Log) -> list[Noted]:
    fresh = (entry for entry in log.now.recent if entry.seq > log.before.seq)
    return [event for entry in fresh for event in entry.events if isinstance(event, Noted)]


def _of_note(note: Noted, people: Mapping[int | None, int], turn: int) -> Iterator[News]:
    """Once a turn at most, however often a vote is called or a seat changes hands."""
    if note.kind == "agree":
        others = (user for seat, user in people.items() if seat != note.seat)
        yield from (News(user, Kind.VOTE, f"{note.detail} {turn}") for user in others)
    elif (note.kind, note.detail) == ("replace", "bot") and note.seat in people:
        yield News(people[note.seat], Kind.REPLACED, f"turn {turn}")


def _write(news: Sequence[News], game: Game, by: User | None = None) -> None:
    if not news:
        return
    due = timezone.now() + GRACE
    notices = [
        Notice(
            **item._asdict(),
            destination=destination,
            transport=destination.transport,
            game=game,
            seq=game.seq,
            by=by,
            due=due,
        )
        for user_id in dict.fromkeys(item.user_id for item in news)
        for destination in destinations.of(user_id)
        for item in news
        if item.user_id == user_id and item.kind in destination.kinds
    ]
    Notice.objects.bulk_create(notices, ignore_conflicts=True)
