"""The one source of every deadline that is shown.

`Game.deadline` is right as of the last heartbeat. If the site has been down since, that time is
owed to the game too, before games/clocks/downtime.py has settled it.
"""

from datetime import datetime, timedelta

from django.db.models import QuerySet, Subquery
from django.utils import timezone

from games.core.models import Game, Heartbeat, Pace, Status
from games.core.prepared import Select

OUTAGE = timedelta(seconds=10)
# With no clock only the week of idle time is at stake, and a restart is not worth a note.
OUTAGE_WITHOUT_CLOCK = timedelta(hours=1)

_heartbeat = Select(lambda key: Heartbeat.objects.filter(pk=key))


def deadline_of(game: Game) -> datetime | None:
    return game.deadline and game.deadline + timedelta(seconds=unsettled(game))


def unsettled(game: Game) -> int:
    """Seconds of downtime, since the game's last row, that its columns do not have yet."""
    now, least = timezone.now(), OUTAGE_WITHOUT_CLOCK if game.pace == Pace.NONE else OUTAGE
    has_clocks = game.status == Status.RUNNING and not (game.is_imported or game.is_shared)
    if not has_clocks or now - game.updated < least:
        return 0
    beat = game.last_beat if hasattr(game, "last_beat") else last_beat()
    gap = now - max(beat or now, game.updated)
    return round(gap.total_seconds()) if gap >= least else 0


def last_beat() -> datetime | None:
    return next((beat.at for beat in _heartbeat(1)), None)


def with_last_beat(games: QuerySet[Game]) -> QuerySet[Game]:
    """Spares a list one query for each deadline."""
    return games.annotate(last_beat=Subquery(Heartbeat.objects.filter(pk=1).values("at")))
