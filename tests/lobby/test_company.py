"""Ratings and hosts on lobbies, and which tables take bot accounts."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from pytest_django.asserts import assertContains, assertNotContains

from games.clocks import seating
from games.core.models import Actor
from games.core.refusals import Refused
from games.invitations import services as invitations
from games.lobby import services as lobby
from games.lobby import terms
from games.presence import register
from tests.accounts.factories import UserFactory
from tests.clocks.passing import pass_time
from tests.lobbies import open_lobby, table_setup
from tests.pages import browser_of, url
from tests.presence.sightings import arrive
from tests.tables import rated_game, start_game

pytestmark = pytest.mark.django_db


def test_a_live_lobby_leaves_the_list_with_its_host_and_comes_back(traveller):
    game, onlooker = open_lobby(is_public=True, pace="live"), browser_of(UserFactory())
    arrive(game.host)
    assertContains(onlooker.get("/"), "Host is here")
    pass_time(traveller, seconds=register.LEASE.total_seconds() + 1)
    assertNotContains(onlooker.get("/"), "Friday")
    assertContains(onlooker.get(url("lobby", game)), "Host is away")
    assertContains(browser_of(game.host).get("/"), "Friday")
    arrive(game.host)
    assertContains(onlooker.get("/"), "Friday")


def test_a_host_without_scripts_keeps_a_live_lobby_listed_by_staying_on_its_page(traveller):
    game, onlooker = open_lobby(is_public=True, pace="live"), browser_of(UserFactory())
    assertNotContains(onlooker.get(url("lobby", game)), 'http-equiv="refresh"')
    assertNotContains(onlooker.get("/"), "Friday")
    for _minute in range(3):
        assertContains(browser_of(game.host).get(url("lobby", game)), '"refresh" content="60"')
        pass_time(traveller, seconds=60)
        assertContains(onlooker.get("/"), "Friday")
    pass_time(traveller, seconds=60)
    assertNotContains(onlooker.get("/"), "Friday")


def test_a_slow_lobby_stays_listed_and_does_not_give_away_a_host_who_hides():
    arrive(open_lobby(UserFactory(is_hiding=True), is_public=True, pace="days").host)
    page = browser_of(UserFactory()).get("/")
    assertContains(page, "Friday")
    assertNotContains(page, "Host is")


def test_ratings_show_in_the_list_and_in_the_lobby():
    ada, bo = UserFactory.create_batch(2)
    rated_game(ada, bo)
    game, onlooker = open_lobby(ada, is_public=True), browser_of(UserFactory())
    for path in ("/", url("lobby", game)):
        assertContains(onlooker.get(path), f"Rating </span>{ada.ratings.get().points}<")


def test_games_to_watch_go_on_past_five_and_each_list_keeps_its_page():
    for number in range(7):
        start_game(name=f"Match {number}", is_public=True, allows_spectators=True)
    onlooker = browser_of(UserFactory())
    first = onlooker.get("/?open=1")
    assertContains(first, 'href="?open=1&amp;watch=2#list-watch"')
    assertNotContains(first, "Match 0")
    assertContains(onlooker.get("/?watch=2"), "Match 0")


@pytest.fixture
def bot():
    return UserFactory(is_bot=True)


def test_a_bot_account_plays_a_rated_game_only_where_it_is_allowed(bot):
    open_lobby(others=[bot])
    open_lobby(others=[bot], is_rated=True, allows_bot_accounts=True)
    game = open_lobby(is_rated=True)
    for way_in in (
        lambda: lobby.join(game.pk, bot, invite=game.invite),
        lambda: invitations.invite_person(game.pk, game.host, bot),
        lambda: seating.replace(start_game(is_rated=True).pk, 1, bot, Actor.ADMIN),
        lambda: lobby.edit(
            (other := open_lobby(others=[bot])).pk, other.host, table_setup(is_rated=True)
        ),
    ):
        with pytest.raises(Refused, match="is a bot account"):
            way_in()


def test_an_invitation_does_not_outlast_the_terms_that_allowed_it(bot):
    game = open_lobby()
    invitations.invite_person(game.pk, game.host, bot)
    lobby.edit(game.pk, game.host, table_setup(is_rated=True))
    assert not invitations.waiting_for(bot)
    with pytest.raises(Refused, match="is a bot account"):
        invitations.accept(game.pk, bot)


def test_letting_bot_accounts_in_asks_the_seated_again_and_a_late_one_stops_the_start():
    game = open_lobby(others=[bo := UserFactory()], is_rated=True)
    bo.is_bot = True
    bo.save()
    with pytest.raises(Refused, match="is a bot account"):
        lobby.start(game.pk, game.host)
    lobby.edit(game.pk, game.host, table_setup(is_rated=True, allows_bot_accounts=True))
    assert terms.asked(game).get().user == bo


def test_more_lobbies_ratings_and_games_to_watch_cost_my_games_no_more_queries():
    me, counts = UserFactory(), []
    browser = browser_of(me)
    for _round in range(2):
        for _table in range(1 + 6 * len(counts)):
            rated_game(host := UserFactory(), UserFactory())
            invitations.invite_person(open_lobby(host, is_public=True).pk, host, me)
            start_game(is_public=True, allows_spectators=True)
        with CaptureQueriesContext(connection) as queries:
            browser.get("/")
        counts.append(len(queries))
    assert counts[0] == counts[1]
