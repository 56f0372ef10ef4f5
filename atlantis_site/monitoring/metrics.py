"""What Prometheus is told. Counts are this process's own; the games and jobs are the site's."""

from collections.abc import Iterator

from django.db import Error
from django.db.models import Count
from django.utils import timezone
from prometheus_client import REGISTRY, Counter, Gauge, Histogram, Metric
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from games import jobs
from games.core.models import Game, Status

REQUESTS = Histogram(
    "atlantis_request_seconds",
    "Time to answer a request",
    ["route", "status"],
    buckets=[0.01, 0.025, 0.1, 0.25, 1, 5],
)
OPEN_SOCKETS = Gauge("atlantis_sockets", "Open sockets")
SOCKET_MESSAGES = Counter("atlantis_socket_messages", "Moves and heartbeats received on sockets")
SOCKETS_REFUSED = Counter("atlantis_sockets_refused", "Sockets refused or closed", ["reason"])
RELAYED = Counter("atlantis_relayed", "Messages sent to other processes", ["through"])


class SiteCollector(Collector):
    def describe(self) -> list[Metric]:
        """Without this, registering would query the database."""
        return []

    def collect(self) -> Iterator[Metric]:
        try:
            found = [games_by_status(), job_delays()]
        except Error:
            found = []
        yield GaugeMetricFamily("atlantis_database_up", "1 if it answers", value=bool(found))
        yield from found


def games_by_status() -> Metric:
    family = GaugeMetricFamily("atlantis_games", "Stored games", labels=["status"])
    counts = dict(Game.objects.values_list("status").annotate(Count("pk")))
    for status in Status.values:
        family.add_metric([status], counts.get(status, 0))
    return family


def job_delays() -> Metric:
    family = GaugeMetricFamily(
        "atlantis_job_delay_seconds", "How overdue the oldest unclaimed work is", labels=["job"]
    )
    for job in jobs.jobs():
        delays = [(timezone.now() - due).total_seconds() for _, due in job.schedule.upcoming(1)]
        family.add_metric([type(job).__name__], max([0, *delays]))
    return family


REGISTRY.register(SiteCollector())
