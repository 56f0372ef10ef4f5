from datetime import date, timedelta
from importlib import import_module
from itertools import product

import pytest
from django.apps import apps
from pytest_django.asserts import assertContains

from games.clocks import halts
from games.core import play
from games.core.models import Actor
from games.profiles import leaders
from games.ratings import seasons
from games.ratings.models import RatedSeat, SeasonScore
from games.ratings.seasons import Season
from tests.accounts.factories import UserFactory
from tests.ratings.test_ratings import void
from tests.tables import rated_game, start_game

WINTER, SPRING = Season(2031, 1), Season(2031, 2)


@pytest.fixture
def people(traveller):
    return [UserFactory(username=name) for name in ["Ada", "Bo", "Cy", "Di"]]


def table(season, number=1):
    rows = leaders.on(leaders.pages("survive", season).page(number), "survive", season)
    return [(place, user.username, points, games) for place, user, points, games in rows]


def test_places_lie_evenly_and_every_table_adds_up_to_nothing():
    assert [seasons.points_for(place, [1, 2, 3, 4]) for place in (1, 2, 3, 4)] == [60, 20, -20, -60]
    assert [seasons.points_for(place, [1, 1, 3]) for place in (1, 3)] == [30, -60]
    for size in range(2, 7):
        for places in product((1, 2, 3), repeat=size):
            assert sum(seasons.points_for(place, places) for place in places) == 0


def test_a_season_is_a_quarter():
    assert (WINTER.first_day, WINTER.last_day) == (date(2031, 1, 1), date(2031, 3, 31))
    assert Season.named("2031-Q4").last_day == date(2031, 12, 31)


def test_a_game_counts_where_it_finished_and_a_late_void_takes_it_out_there(people, traveller):
    ada, bo, cy, _di = people
    early, long = rated_game(ada, bo), start_game(users=[cy, ada], is_rated=True)
    rated_game(ada, cy)
    rated_game(bo, ada, is_rated=False)
    traveller.move_to("2031-04-01 00:00 +0000")
    play.resign(long.pk, ada)
    assert table(WINTER) == [(1, "Ada", 120, 2), (2, "Bo", -60, 1), (2, "Cy", -60, 1)]
    void(early)
    assert table(WINTER) == [(1, "Ada", 60, 1), (2, "Cy", -60, 1)]
    assert table(SPRING) == [(1, "Cy", 60, 1), (2, "Ada", -60, 1)]
    assert seasons.so_far("survive") == [SPRING, WINTER]


def test_voiding_a_running_game_changes_no_season(people):
    rated_game(*people[:2])
    halts.void(start_game(users=people[:2], is_rated=True).pk, Actor.ADMIN)
    assert table(WINTER) == [(1, "Ada", 60, 1), (2, "Bo", -60, 1)]


def test_a_shared_place_carries_over_a_page(people, monkeypatch):
    monkeypatch.setattr(leaders, "A_PAGE", 2)
    rated_game(*people)
    assert table(WINTER, 2) == [(2, "Cy", -20, 1), (2, "Di", -20, 1)]


def test_the_page_leads_from_season_to_season(client, people, traveller):
    rated_game(*people[:2])
    traveller.shift(timedelta(days=40))
    client.force_login(people[0])
    assertContains(page := client.get("/players/?season=2031-Q2"), "no finished rated game")
    assertContains(page, "season=2031-Q1")
    assertContains(client.get("/players/?season=2031-Q1"), "January 1 to March 31, 2031")
    assert client.get("/players/?season=2031-Q5").status_code == 404


def test_games_from_before_seasons_are_counted_as_they_would_have_been(people, traveller):
    games = [rated_game(*people), rated_game(*people[1:])]
    traveller.shift(timedelta(days=40))
    rated_game(*people[::-1])
    start_game(users=people, is_rated=True)
    expected = table(WINTER), table(SPRING)
    SeasonScore.objects.all().delete()
    RatedSeat.objects.update(season="")
    import_module("games.migrations.0024_count_past_seasons").count_past_seasons(apps, None)
    assert (table(WINTER), table(SPRING)) == expected
    for game in games:
        void(game)
    assert table(WINTER) == []
