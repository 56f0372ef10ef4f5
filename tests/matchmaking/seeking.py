"""Searches for tests, and the worker's part in them."""

from games.core.models import Game
from games.matchmaking import alerts, jobs, searches, tables
from tests.accounts.factories import UserFactory
from tests.clocks.passing import pass_time, work_off


def seek(user=None, pace="days", ruleset="survive", **wish):
    user = user or UserFactory()
    searches.begin(user, searches.Wish(ruleset, pace, **wish))
    return user


def wait(traveller, **span):
    pass_time(traveller, **span or {"seconds": 21})
    work_off(tables.SCHEDULE, jobs.settle)
    work_off(searches.SCHEDULE, searches.look)
    work_off(alerts.SCHEDULE, alerts.look)


def tables_of_people():
    games = Game.objects.order_by("pk")
    return [{seat.user for seat in game.seats.all() if seat.user} for game in games]


def told(user):
    return list(user.news.order_by("pk").values_list("kind", flat=True))
