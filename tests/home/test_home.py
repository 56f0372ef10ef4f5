import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from pytest_django.asserts import assertContains, assertNotContains

from games.core import play, snapshots
from games.lobby import services as lobby
from tests.accounts.factories import UserFactory
from tests.history.games import imported
from tests.lobbies import open_lobby
from tests.tables import start_game

pytestmark = pytest.mark.django_db


@pytest.fixture
def ada(client):
    user = UserFactory(username="ada")
    client.force_login(user)
    return user


def test_the_front_page_shows_the_game_and_the_ways_in(client):
    page = client.get("/")
    for part in ['class="diagram"', "Play now", "/accounts/signup/", 'href="/rules/"']:
        assertContains(page, part)


def test_games_that_wait_on_me_come_first_and_finished_ones_last(client, ada):
    bo = UserFactory(username="bo")
    start_game(users=[ada, bo])
    open_lobby(ada)
    play.resign(start_game(users=[ada, bo, "easy"]).pk, ada)
    start_game(users=[bo, ada])
    play.resign(start_game(users=[ada, bo]).pk, bo)
    lobby.cancel(open_lobby(ada).pk, ada)
    page = client.get("/")
    assert [game.card.standing.text for game in page.context["urgent"] + page.context["games"]] == [
        "Your move",
        "1 of 4 seats taken",
        "Waiting for bo",
        "You resigned",
        "You won",
    ]
    assertContains(page, "<title>(1) My games")


def test_a_half_played_import_is_unfinished_rather_than_stopped(client, ada):
    imported("survive-half-played", ada)
    assert [game.card.standing.text for game in client.get("/").context["imported"]] == [
        "Unfinished"
    ]


def test_open_lobbies_are_other_peoples_public_ones_with_room(client, ada):
    open_lobby(name="private")
    open_lobby(name="full", is_public=True, size=2, others=[UserFactory()])
    open_lobby(name="joined", is_public=True, others=[ada])
    open_lobby(name="deserted", is_public=True).host.delete()
    with_bot = open_lobby(name="full with a bot", is_public=True, size=2)
    lobby.add_bot(with_bot.pk, with_bot.host, "easy")
    game = open_lobby(name="open", is_public=True)
    page = client.get("/")
    assert [game.card.name for game in page.context["lobbies"]] == ["open"]
    assertNotContains(page, game.invite)


def test_two_hundred_games_take_the_queries_of_one_and_no_log_is_read(client, ada):
    def queries():
        snapshots.forget_all()
        with CaptureQueriesContext(connection) as captured:
            client.get("/")
        return [query["sql"] for query in captured]

    start_game(users=[ada, "easy"])
    open_lobby(is_public=True)
    few = queries()
    for _ in range(199):
        start_game(users=[ada, "easy"])
    for _ in range(12):
        open_lobby(is_public=True)
    many = queries()
    assert len(many) == len(few)
    assert not [sql for sql in many if "games_action" in sql]
    assertContains(client.get("/?page=10"), "Page 10 of 10")


@pytest.mark.parametrize("page", ["0", "-1", "last", "9" * 30])
def test_a_page_that_does_not_exist_gives_one_that_does(client, ada, page):
    assertContains(client.get("/", {"page": page, "open": page}), "No games yet")


def test_a_guest_sees_their_games_and_is_offered_an_account(client):
    guest = UserFactory(is_guest=True)
    client.force_login(guest)
    game = start_game(users=[guest, "normal"])
    page = client.get("/")
    assertContains(page, game.get_absolute_url())
    assertContains(page, "playing as a guest")
