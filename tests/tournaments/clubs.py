"""Tournaments for tests, run through the real services with the worker's part played by hand."""

from games.core import play
from games.core.models import Status
from games.inbox import reading
from games.inbox.models import News
from games.lobby.setups import Setup
from games.tournaments import changes, entries, jobs, organising
from games.tournaments.models import RoundTable
from games.tournaments.sheet import sheet_of
from games.tournaments.terms import Terms
from tests.accounts.factories import UserFactory
from tests.clocks.passing import pass_time, work_off

OF_A_TOURNAMENT = {"has_final", "round_minutes", "is_automatic", "allows_late_entries", "starts"}


def terms(size=4, rounds=2, name="Club night", **choices):
    own = {key: choices.pop(key) for key in OF_A_TOURNAMENT & choices.keys()}
    return Terms(Setup(name, choices.pop("ruleset", "survive"), size, **choices), rounds, **own)


def opened(players=8, organiser=None, **choices):
    tournament = organising.create(organiser or UserFactory(), terms(**choices))
    for user in UserFactory.create_batch(players) if isinstance(players, int) else players:
        entries.join(tournament.pk, user, tournament.invite)
    tournament.refresh_from_db()
    return tournament


def started(players=8, **choices):
    tournament = opened(players, **choices)
    organising.start(tournament.pk, tournament.organiser)
    work()
    tournament.refresh_from_db()
    return tournament


def work():
    """Not for use beside a real worker, which could take the work first."""
    work_off(changes.SCHEDULE, jobs.advance)


def wait(traveller, **span):
    pass_time(traveller, **span)
    work()


def sheet(tournament):
    tournament.refresh_from_db()
    return sheet_of(tournament)


def table(tournament, number=1, round=1):
    found = RoundTable.objects.filter(round__tournament=tournament, round__number=round)
    return found.select_related("game").get(number=number)


def sitters(table):
    return [seat.user for seat in table.game.seats.all()]


def users_of(tournament):
    return [entrant.user for entrant in sheet(tournament).entrants.values()]


def win(table, winner=None):
    """The others resign. It is the first seat's unless another is named."""
    people = [user for user in sitters(table) if user]
    for user in people:
        table.game.refresh_from_db()
        if user != (winner or people[0]) and table.game.status == Status.RUNNING:
            play.resign(table.game_id, user)


def play_round(tournament):
    for one in sheet(tournament).unfinished:
        win(one)
    work()


def points(tournament):
    now = sheet(tournament)
    return {now.entrants[row.player].user: row.points for row in now.standings}


def playing(tournament):
    return {user for one in sheet(tournament).unfinished for user in sitters(one)}


def heard(user):
    """The headlines of their news of tournaments, oldest first."""
    own = News.objects.filter(user=user, game=None).order_by("pk")
    return [item.words.headline for item in reading.worded(own)]
