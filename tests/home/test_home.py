import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from msgspec.structs import replace
from pytest_django.asserts import assertContains, assertNotContains

from games.clocks import seating
from games.core import play, snapshots
from games.core.models import Actor
from games.home import glimpses
from games.home.models import Glimpse
from games.lobby import services as lobby
from tests.accounts.factories import UserFactory
from tests.history.games import imported
from tests.lobbies import open_lobby
from tests.tables import play_until, start_game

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


def test_what_waits_leads_in_order_of_deadline(client, ada):
    for name, clock in [("none", {}), ("week", {"days": 7}), ("day", {"days": 1})]:
        start_game(users=[ada, "easy"], name=name, pace="days" if clock else "none", **clock)
    start_game(users=[ada, "easy"], name="later")
    names = [game.card.name for game in client.get("/").context["urgent"]]
    assert names == ["day", "week", "none", "later"]


def test_a_card_shows_the_board_my_colour_and_who_has_saved_how_many(client, ada):
    game = start_game(users=[UserFactory(), ada, UserFactory()], seed=1)
    state = play_until(game, lambda state: state.turn == 5)
    [listed] = client.get("/").context["urgent"]
    assert listed.own_colours == ["blue"]
    assert listed.picture.count("h0") == len(state.explorers)
    assert listed.picture.count("44 26v50") == len(state.tiles) == 36
    safe = replace(state, safe={"blue1": "north-west", "blue2": "north-west"})
    Glimpse.objects.update(board=glimpses.board_of(safe))
    assert [one.saved for one in client.get("/").context["urgent"][0].players] == [0, 2, 0]


def test_a_game_from_before_there_were_small_boards_gets_one(client, ada):
    game = start_game(users=[ada, "easy"])
    kept = Glimpse.objects.get().board
    Glimpse.objects.all().delete()
    assertContains(client.get("/"), 'class="thumbnail"')
    assert Glimpse.objects.get(game=game).board == kept


def test_a_former_player_keeps_the_game_with_the_reason(client, ada):
    game = start_game(users=[ada, "easy"], name="Reef")
    seating.replace(game.pk, 1, UserFactory(), Actor.ADMIN)
    [listed] = client.get("/").context["games"]
    assert (listed.card.name, listed.card.standing.text) == ("Reef", "No longer your seat")
    assert listed.remark == ada.former_seats.get().get_why_display()
