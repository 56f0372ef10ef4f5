from django.utils.translation import gettext_lazy as _

from games.core.schedules import Claim
from games.core.worker import Chore, Job
from games.matchmaking import alerts, searches, tables


def settle(claim: Claim) -> None:
    tables.settle(claim.pk)


class Searches(Chore):
    title = _("Searches for a game")
    schedule = searches.SCHEDULE
    step = staticmethod(searches.look)


class Matches(Chore):
    title = _("Players found for a live game")
    schedule = tables.SCHEDULE
    step = staticmethod(settle)


class TableAlerts(Chore):
    title = _("News of open tables")
    schedule = alerts.SCHEDULE
    poll_seconds = 5
    step = staticmethod(alerts.look)


def jobs() -> list[Job]:
    return [Searches(), Matches(), TableAlerts()]
