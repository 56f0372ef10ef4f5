"""Whether the site is keeping up."""

from datetime import timedelta
from typing import Any, NamedTuple

from django.db.models import Count
from django.utils import timezone

from accounts import own_address
from games import jobs
from games.core.models import Game
from games.core.timekeeping import STALLED_AFTER
from games.desk import filters
from games.desk.timeline import span
from games.notices.models import Notice

ROWS_SHOWN = 20
LATE_AFTER = timedelta(minutes=2)
FAILURES_SINCE = timedelta(days=7)


class Lag(NamedTuple):
    work: str
    overdue: str
    is_late: bool


def lags() -> list[Lag]:
    """How long each job's oldest work has been overdue."""
    now, found = timezone.now(), []
    for job in jobs.jobs():
        lag = max([now - due for _pk, due in job.schedule.upcoming(1)] + [timedelta()])
        found.append(Lag(str(job.title), span(lag) if lag else "", lag > LATE_AFTER))
    return found


def status() -> dict[str, Any]:
    recent = Notice.objects.filter(sent=None, created__gt=timezone.now() - FAILURES_SINCE)
    # Neither game, kind nor time: whether a seat was sent a notice can betray a standing order.
    failures = recent.exclude(error="").values("transport", "error")
    counted = failures.annotate(count=Count("pk"), retrying=Count("due"))
    stalled = filters.stalled(Game.objects.all())
    return {
        "lags": lags(),
        "failures": counted.order_by("-count")[:ROWS_SHOWN],
        "has_public_address": bool(own_address.public()),
        "failure_days": FAILURES_SINCE.days,
        "stalled": stalled.order_by("updated")[:ROWS_SHOWN],
        "stalled_days": STALLED_AFTER.days,
    }
