from datetime import datetime, timedelta

from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.core.schedules import Claim
from games.core.worker import Chore, Job
from games.tournaments import absences, changes, news, opening, rounds
from games.tournaments.models import Stage, Tournament

LIVE_WATCH = timedelta(seconds=30)
WATCH = timedelta(minutes=10)
"""The longest between two looks at a round's tables."""


def advance(claim: Claim) -> None:
    """Every step looks at what is stored, so doing this twice or early does no harm."""
    due = opening.keep_time(claim.pk)
    rounds.go_on(claim.pk)
    tournament = Tournament.objects.get(pk=claim.pk)
    news.spread(tournament)
    if tournament.status == Stage.RUNNING:
        due = _watch(tournament)
    # If any step changed the tournament, it is due again at once and stays so.
    changes.SCHEDULE.release(claim, due)


def _watch(tournament: Tournament) -> datetime:
    usual = timezone.now() + (LIVE_WATCH if tournament.is_live else WATCH)
    if tournament.break_ends:
        return min(usual, tournament.break_ends)
    if current := tournament.rounds.order_by("number").last():
        absences.tend(tournament, current)
        return min(usual, max(current.ends, timezone.now() + timedelta(seconds=1)))
    return usual


class Tournaments(Chore):
    title = _("Tournaments")
    schedule = changes.SCHEDULE
    capacity = 2
    poll_seconds = 1
    step = staticmethod(advance)


def jobs() -> list[Job]:
    return [Tournaments()]
