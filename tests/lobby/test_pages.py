import pytest
from pytest_django.asserts import assertContains, assertNotContains

from games.core.models import Game, Status
from games.lobby import services as lobby
from tests.accounts.factories import PASSWORD, UserFactory
from tests.lobbies import open_lobby
from tests.pages import HTMX, browser_of, url

pytestmark = pytest.mark.django_db
FORM = {"name": "Friday", "ruleset": "survive", "survive-size": "4"}
ACTIONS = ["join", "leave", "add_bot", "revoke_invite", "cancel", "start"]


@pytest.fixture
def bo():
    return UserFactory(username="bo")


def test_open_values_is_the_first_option_and_starts_ticked(bo):
    page = browser_of(bo).get("/lobbies/new/").text
    assert page.split('name="survive-options" ')[1].startswith('value="open_values" checked')


def test_only_the_chosen_games_seats_and_options_count(bo):
    other = {"ruleset": "escape", "escape-size": "3", "escape-options": "short_game"}
    browser_of(bo).post("/lobbies/new/", FORM | {"survive-options": "two_colours"} | other)
    game = Game.objects.get()
    assert (game.ruleset, game.size, game.options) == ("escape", 3, ["short_game"])


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"survive-options": "two_colours"}, "Two colours each is for exactly two players"),
        ({"survive-options": "flying"}, "Choose among these options"),
        ({"survive-size": "7"}, "numbers of seats"),
        ({"survive-size": "many"}, "numbers of seats"),
        ({"survive-size": ""}, "numbers of seats"),
        ({"ruleset": "chess"}, "Choose a game"),
        ({"name": "Friday" * 11}, "at most 60 characters"),
        ({"name": "Friday\0"}, "control or invisible"),
    ],
)
def test_a_bad_form_says_why_and_keeps_what_was_typed(bo, changes, reason):
    response = browser_of(bo).post("/lobbies/new/", FORM | changes)
    assertContains(response, reason)
    assertContains(response, 'value="Friday')
    assert not Game.objects.exists()


def test_the_host_edits_the_lobby_and_nobody_else_does(bo):
    game = open_lobby(others=[bo])
    browser_of(game.host).post(url("edit", game), FORM | {"name": "Monday"})
    refused = browser_of(bo).post(url("edit", game), FORM | {"name": "Mine"}, follow=True)
    assertContains(refused, "Only the host")
    assert Game.objects.get().name == "Monday"


def test_a_private_lobby_does_not_exist_for_a_stranger(client, bo):
    game, stranger = open_lobby(), browser_of(bo)
    for path in (url("lobby", game), "/lobbies/999/"):
        assert client.get(path).url == f"/accounts/login/?next={path}"
    responses = [stranger.get(url(name, game)) for name in ["lobby", "edit"]]
    responses += [stranger.post(url(name, game)) for name in [*ACTIONS, "edit"]]
    assert {response.status_code for response in responses} == {404}


def test_a_link_preview_takes_no_seat(client, bo):
    game = open_lobby(name='<b>"Friday"')
    preview = client.get(url("invite", game))
    assertContains(preview, '"og:title" content="Join “&lt;b&gt;&quot;Friday&quot;”"')
    assertNotContains(preview, "<b>")
    assertContains(browser_of(bo).get(url("invite", game)), "Take a seat")
    assert game.seats.count() == 1


@pytest.mark.parametrize("action", ACTIONS)
def test_no_action_answers_a_get(action):
    game = open_lobby()
    assert browser_of(game.host).get(url(action, game)).status_code == 405


def test_a_newcomer_signs_up_and_lands_back_in_the_lobby(client):
    game = open_lobby()
    sign_up = client.post(url("join", game), {"invite": game.invite}).url
    account = {"username": "cy", "password1": PASSWORD, "password2": PASSWORD}
    assert client.post(sign_up, account).url == url("invite", game)
    joined = client.post(url("join", game), {"invite": game.invite}, follow=True)
    assertContains(joined, "You have a seat")


def test_a_guest_is_asked_to_sign_up():
    guest, game = browser_of(UserFactory(is_guest=True)), open_lobby(is_public=True)
    assert guest.get("/lobbies/new/").url.startswith("/accounts/signup/")
    assertContains(guest.post(url("join", game), follow=True), "You need an account")
    assertContains(guest.get(url("lobby", game)), "Sign up to join")


def test_a_revoked_link_says_so_even_from_a_page_left_open(bo):
    game, visitor = open_lobby(), browser_of(bo)
    browser_of(game.host).post(url("revoke_invite", game))
    assertContains(visitor.get(url("invite", game)), "no longer works", status_code=404)
    late = visitor.post(url("join", game), {"invite": game.invite})
    assertContains(late, "no longer works", status_code=404)


def test_whoever_loses_the_last_seat_is_told(bo):
    game = open_lobby(others=[UserFactory()], size=2)
    late = browser_of(bo).post(url("join", game), {"invite": game.invite}, follow=True)
    assertContains(late, "The last seat has been taken.")


def test_the_commitment_is_shown_but_never_the_secret_nor_the_link_to_onlookers(client):
    game = open_lobby(is_public=True)
    onlooker = client.get(url("lobby", game))
    for page in [onlooker, browser_of(game.host).get(url("lobby", game))]:
        assertContains(page, game.commitment)
        assertNotContains(page, game.secret)
    assertNotContains(onlooker, game.invite)


def test_a_removed_player_is_told_on_every_device(bo):
    game = open_lobby(others=[bo])
    lobby.remove(game.pk, game.host, bo.seats.get().pk)
    for device in (browser_of(bo), browser_of(bo)):
        assertContains(device.get("/"), "has removed you from Friday")
        assertContains(device.get(url("lobby", game)), "You were removed from “<bdi>Friday")


def test_players_are_told_of_a_cancellation_and_one_who_left_is_not_told_of_a_removal(bo):
    game = open_lobby(others=[bo, cy := UserFactory()])
    phone, laptop = browser_of(cy), browser_of(cy)
    laptop.get(url("lobby", game))
    phone.post(url("leave", game))
    assertContains(laptop.get(url("lobby", game)), "You have left this lobby")
    browser_of(game.host).post(url("cancel", game))
    assert Game.objects.get().status == Status.CANCELLED
    assertContains(browser_of(bo).get("/"), "The lobby Friday has been cancelled")
    assert not cy.news.exists()


def test_a_started_lobby_leads_its_players_to_the_board_and_tells_latecomers(client, bo):
    game, player = open_lobby(others=[bo]), browser_of(bo)
    board = url("table", game)
    assert browser_of(game.host).post(url("start", game)).url == board
    assert player.get(url("lobby", game)).url == board
    assert player.get(url("invite", game)).url == board
    assert player.get(url("lobby", game), headers=HTMX)["HX-Redirect"] == board
    assertContains(client.get(url("invite", game)), "already started")
