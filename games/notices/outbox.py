"""Writes notices in the transaction of what they tell of. notices/delivery.py sends them later."""

from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from django.utils import timezone

from games.core.locking import writing
from games.core.log import Log
from games.core.models import Pace
from games.core.schedules import wake_worker
from games.engine.course import Course
from games.engine.events import Noted
from games.inbox.models import News
from games.notices import destinations
from games.notices.models import WEBHOOKS, Destination, Kind, Notice
from games.notices.topics import PRIVATE, TOPICS

GRACE = timedelta(seconds=30)
"""Time for somebody who is at the table to act, and so need no notice."""


class Wait(NamedTuple):
    seat: int
    occasion: str


def waiting_on(course: Course) -> Wait | None:
    """The same throughout one seat's part in a turn. In set-up, each piece placed is a turn."""
    state = course.state
    if state.result or course.halt:
        return None
    placed = len(state.explorers) + len(state.ships)
    return Wait(state.seat, f"turn {state.turn}" if state.turn else f"piece {placed}")


def record_turn(log: Log) -> None:
    """Costs a move nothing unless the turn passes to a person: then one look-up, and one insert."""
    game, wait = log.game, waiting_on(log.now.course)
    if game.is_imported or game.is_shared or not wait or not _is_new(log, wait):
        return
    seat = log.seat(wait.seat)
    if not seat.user_id or seat.bot:
        return
    kinds = [Kind.TURN, Kind.REMINDER] if game.pace == Pace.DAYS else [Kind.TURN]
    about = {"game_id": game.pk, "seq": game.seq, "occasion": wait.occasion}
    _write([_notice(to, kind, **about) for to in destinations.of(seat.user_id) for kind in kinds])


def record_news(stored: Sequence[News]) -> None:
    _write(
        [
            _notice(to, topic, news=news, game_id=news.game_id, seq=news.seq, occasion=news.pk)
            for news in stored
            if (topic := TOPICS.get(news.kind))
            for to in destinations.of(news.user_id)
            if not (news.kind in PRIVATE and to.transport in WEBHOOKS)
        ]
    )


def trial(destination: Destination) -> None:
    with writing():
        _notice(destination, Kind.TEST).save()
        wake_worker()


def _is_new(log: Log, wait: Wait) -> bool:
    if log.is_new or wait != waiting_on(log.before.course):
        return True
    # A note about the seat may have put somebody else in it.
    events = (event for entry in log.added for event in entry.events)
    return any(type(event) is Noted and event.seat == wait.seat for event in events)


def _notice(to: Destination, kind: Kind, **about: object) -> Notice:
    delay = timedelta(0) if kind == Kind.TEST else GRACE
    where = {"user_id": to.user_id, "destination": to, "transport": to.transport}
    return Notice(kind=kind, due=timezone.now() + delay, **where, **about)


def _write(notices: Sequence[Notice]) -> None:
    wanted = [one for one in notices if one.destination and one.kind in one.destination.kinds]
    if wanted:
        Notice.objects.bulk_create(wanted, ignore_conflicts=True)
