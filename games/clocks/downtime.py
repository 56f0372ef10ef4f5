"""Time for which the site was down, which counts against nobody.

The site is up while a web process and a worker both reach the database: without the one nobody
can move, and without the other nobody is told to.
"""

import logging
from datetime import datetime, timedelta

from django.db.models import F, QuerySet
from django.utils import timezone

from games.clocks.models import Outage
from games.core import due
from games.core.due import OUTAGE, OUTAGE_WITHOUT_CLOCK
from games.core.locking import writing
from games.core.log import Log
from games.core.models import Actor, Game, Heartbeat, Pace, Status
from games.engine.actions import Note

BEAT_SECONDS = 3

NOT_SERVED = (
    "No web process has been heard from for %d seconds, so no clock runs. "
    "If one is running, its machine and this one disagree about the time."
)

logger = logging.getLogger(__name__)


def note_serving() -> None:
    """A web process's beat."""
    with writing():
        now = timezone.now()
        Heartbeat.objects.exclude(served__gt=now).update(served=now)


def beat() -> bool:
    """A worker's beat, which says whether the site is up. The first after a gap settles it."""
    with writing():
        last, _created = Heartbeat.objects.select_for_update().get_or_create(
            pk=1, defaults={"at": timezone.now()}
        )
        now = timezone.now()
        if last.served and now - last.served >= OUTAGE:
            if Heartbeat.objects.filter(at__gt=last.served).update(at=last.served):
                logger.warning(NOT_SERVED, OUTAGE.seconds)
            return False
        if now - last.at >= OUTAGE:
            Outage.objects.create(began=last.at, ended=now)
            _owe_to_games(last.at, now)
        last.at = max(last.at, now)
        last.save()
        return True


def owed_to(game: Game) -> int:
    """Seconds since its last row, with any gap that no beat has settled yet.

    A move can be the first thing to happen after a gap, so it must not wait for the beat.
    """
    return game.downtime + due.unsettled(game)


def note_what_is_owed(log: Log) -> None:
    if seconds := owed_to(log.game):
        log.append(None, Note("downtime", 0, str(seconds)), Actor.CLOCK)


def uptime_since(moment: datetime) -> timedelta:
    now = timezone.now()
    # Read first, so that a gap which is settled meanwhile is counted twice and not missed.
    last = due.last_beat()
    gaps = [(last, now)] if last and now - last >= OUTAGE else []
    gaps += Outage.objects.filter(ended__gt=moment).values_list("began", "ended")
    return now - moment - sum((ended - max(began, moment) for began, ended in gaps), timedelta())


def _owe_to_games(began: datetime, ended: datetime) -> None:
    """Each game's next append turns its debt into a note."""
    running = Game.objects.filter(status=Status.RUNNING, is_imported=False, is_shared=False)
    _owe(running.filter(updated__lte=began), ended - began)
    # Those that had a move during the gap were repaid up to that move.
    for pk, updated in running.filter(updated__gt=began).values_list("pk", "updated"):
        if ended - updated >= OUTAGE:
            _owe(running.filter(pk=pk, updated=updated), ended - updated)


def _owe(games: QuerySet[Game], gap: timedelta) -> None:
    if gap < OUTAGE_WITHOUT_CLOCK:
        games = games.exclude(pace=Pace.NONE)
    seconds = round(gap.total_seconds())
    later = F("deadline") + timedelta(seconds=seconds)
    games.update(downtime=F("downtime") + seconds, deadline=later)
