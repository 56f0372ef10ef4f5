"""Notices when no worker has been running, and owes that time to every running game."""

from datetime import timedelta

from django.db.models import F
from django.utils import timezone

from games.models import Game, Pace, Status
from games.models.clocks import Heartbeat
from games.services.locking import writing

BEAT_SECONDS = 3
OUTAGE = timedelta(seconds=10)
# With no clock only the week of idle time is at stake, and a restart is not worth a note.
OUTAGE_WITHOUT_CLOCK = timedelta(hours=1)


def beat() -> None:
    """Workers beat all the time, and `serve` as it starts. Only the first back finds the gap."""
    with writing():
        last, _created = Heartbeat.objects.select_for_update().get_or_create(
            pk=1, defaults={"at": timezone.now()}
        )
        now = timezone.now()
        gap = now - last.at
        if gap >= OUTAGE:
            games = Game.objects.filter(status=Status.RUNNING, is_imported=False, is_shared=False)
            if gap < OUTAGE_WITHOUT_CLOCK:
                games = games.exclude(pace=Pace.NONE)
            # Each game's next append turns its debt into a note.
            games.update(downtime=F("downtime") + round(gap.total_seconds()))
            games.filter(updated__lte=last.at).update(deadline=F("deadline") + gap)
        last.at = max(last.at, now)
        last.save()
