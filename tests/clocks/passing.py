"""Simulated time for tests, with the worker's part in it played by hand."""

from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from games.clocks import deadlines, downtime
from games.core import bot_turns, snapshots
from games.core.models import Heartbeat

DAY = 24 * 60 * 60


@pytest.fixture
def traveller(db):
    """Time stands still until it is moved."""
    with time_machine.travel("2031-03-03 12:00 +0000", tick=False) as traveller:
        yield traveller


def pass_time(traveller, **span):
    """With a worker running throughout. A bare jump would count as downtime."""
    pass_uptime(traveller, **span)
    time_out_what_is_due()


def pass_uptime(traveller, **span):
    """Leaves the time-outs to a real worker, which must find no gap at any moment."""
    Heartbeat.objects.update_or_create(pk=1, defaults={"at": timezone.now() + timedelta(**span)})
    traveller.shift(timedelta(**span))


def time_out_what_is_due():
    for pk, due in deadlines.SCHEDULE.upcoming(100):
        if due <= timezone.now():
            claim = deadlines.SCHEDULE.claim(pk, due)
            assert downtime.beat()
            deadlines.time_out(claim)


def work_off(schedule, step):
    """What a worker does with all that is due."""
    while due := [row for row in schedule.upcoming(1) if row[1] <= timezone.now()]:
        step(schedule.claim(*due[0]))


def bot_decision(game):
    game.refresh_from_db()
    return bot_turns.pending(bot_turns.SCHEDULE.claim(game.pk, game.bot_due))


def clocks_of(game):
    game.refresh_from_db()
    return snapshots.latest(game).clocks.until(timezone.now(), downtime.owed_to(game))


def notes_of(game):
    notes = game.actions.filter(notation__startswith="note ").order_by("seq")
    return [row.notation.removeprefix("note ") for row in notes]
