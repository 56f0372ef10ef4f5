"""A tournament before its first round: the check-in and the start, by hand or by the clock."""

from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from games.core.refusals import Refused
from games.tournaments import changes
from games.tournaments.models import Entrant, Happening, Part, Stage, Tournament
from games.tournaments.terms import FEWEST_PLAYERS, FURTHEST_START

CHECK_IN = timedelta(minutes=30)
"""Before a live tournament's start. After a restart, it still lasts for `SHORTEST_CHECK_IN`."""
SHORTEST_CHECK_IN = timedelta(minutes=5)
WAIT_FOR_PLAYERS = timedelta(days=7)
LIVE_WAIT_FOR_PLAYERS = timedelta(hours=1)


def open_check_in(tournament: Tournament) -> None:
    tournament.check_in_opened = timezone.now()
    tournament.events.create(kind=Happening.CHECK_IN)


def ready(tournament: Tournament) -> QuerySet[Entrant]:
    entered = tournament.entrants.filter(part=Part.ENTERED, user__is_active=True)
    return entered.filter(is_checked_in=True) if tournament.is_checking_in else entered


def start(tournament: Tournament) -> None:
    """The tournament must be locked. `rounds.go_on` then pairs its first round."""
    if (count := ready(tournament).count()) < FEWEST_PLAYERS:
        reason = (
            _("A tournament needs %(least)d players. Checked in so far: %(count)d.")
            if tournament.is_checking_in
            else _("A tournament needs %(least)d players. Entered so far: %(count)d.")
        )
        raise Refused(reason % {"least": FEWEST_PLAYERS, "count": count})
    if tournament.is_checking_in:
        tournament.entrants.filter(part=Part.ENTERED, is_checked_in=False).update(part=Part.ABSENT)
    tournament.status = Stage.RUNNING


def keep_time(tournament_id: int) -> datetime | None:
    """Do what the clock asks of an open tournament, or say when it next will."""
    with changes.holding(tournament_id) as tournament:
        if tournament.status != Stage.OPEN:
            return None
        now, starts = timezone.now(), tournament.starts
        if starts and tournament.is_live:
            if not tournament.check_in_opened:
                if now < starts - CHECK_IN:
                    return starts - CHECK_IN
                open_check_in(tournament)
                changes.save(tournament)
                return now
            starts = max(starts, tournament.check_in_opened + SHORTEST_CHECK_IN)
        if starts and now < starts:
            return starts
        if starts and ready(tournament).count() >= FEWEST_PLAYERS:
            start(tournament)
        elif not starts and not tournament.organiser_id:
            changes.end(tournament, Stage.CANCELLED, details={"why": "organiser"})
        elif now >= (lapses := _lapses(tournament, starts)):
            changes.end(
                tournament, Stage.CANCELLED, details={"why": "players" if starts else "age"}
            )
        else:
            return lapses
        changes.save(tournament)
        return now


def _lapses(tournament: Tournament, starts: datetime | None) -> datetime:
    if starts:
        return starts + (LIVE_WAIT_FOR_PLAYERS if tournament.is_live else WAIT_FOR_PLAYERS)
    return tournament.created + FURTHEST_START
