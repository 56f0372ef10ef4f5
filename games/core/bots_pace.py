"""When a bot moves: slowly enough for a person to follow."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from django.conf import settings

from games.core.models import Seat
from games.engine.course import Course
from games.engine.state import Step, Table

MOVE_PAUSE = 0.7
SET_UP_PAUSE = 0.25
# Part of the pause before a defence is spent as thinking time of a fixed length, because a quick
# answer would tell that the bot had no choice, and so which tile it does not hold.
DEFENCE_THINKING = 0.3


def due(course: Course, seats: Sequence[Seat], last_action: datetime) -> datetime | None:
    """When a bot should begin on the pending decision. None if that is no bot's."""
    table = course.state
    if (
        course.halt
        or table.result
        or not any(seat.bot for seat in seats if seat.number == table.seat)
    ):
        return None
    pause = (MOVE_PAUSE if table.turn else SET_UP_PAUSE) * _pace(table, seats)
    return last_action + timedelta(seconds=pause - least_thinking(table, seats))


def least_thinking(table: Table, seats: Sequence[Seat]) -> float:
    return DEFENCE_THINKING * _pace(table, seats) if table.step is Step.DEFEND else 0


def _pace(table: Table, seats: Sequence[Seat]) -> float:
    people = (seat for seat in seats if seat.user_id or seat.label)
    anyone_playing = any(seat.number not in table.resigned for seat in people)
    return settings.BOT_PACE if anyone_playing else 0
