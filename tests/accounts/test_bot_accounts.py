import pytest
from pytest_django.asserts import assertContains

from accounts import bots, names
from games.chat import services as chat
from games.clocks import seating
from games.core import play
from games.core.models import Actor
from games.core.refusals import Refused
from games.history import importing
from games.history.records import record_of
from games.inbox.wording import words_of
from games.invitations import services as invitations
from games.lobby import services as lobby
from tests.accounts.factories import PASSWORD, UserFactory
from tests.lobbies import open_lobby
from tests.tables import make_any_move, play_until, rated_game, start_game

pytestmark = pytest.mark.django_db


@pytest.fixture
def hal(client):
    client.force_login(user := UserFactory(username="Hal"))
    return user


def declare(client, user, is_bot=True, password=PASSWORD):
    page = client.post("/accounts/bot/", {"is_bot": is_bot, "password": password}, follow=True)
    user.refresh_from_db()
    return page


def test_declaring_takes_the_password_keeps_the_rating_and_may_be_sent_twice(client, hal):
    rated_game(hal, UserFactory())
    points = hal.ratings.get().points
    assertContains(declare(client, hal, password="guess"), "not your current password")
    assert not hal.is_bot
    for _tab in range(2):
        assertContains(declare(client, hal), "Others now see you as Hal (bot).")
    assert (hal.is_bot, hal.ratings.get().points) == (True, points)


def test_not_while_others_take_it_for_a_person_in_a_rated_game(client, hal):
    waiting = open_lobby(others=[hal], name="Soon", is_rated=True)
    running = start_game(users=[hal, *UserFactory.create_batch(2)], name="Now", is_rated=True)
    start_game(users=[hal, UserFactory()], is_rated=True, allows_bot_accounts=True)
    start_game(users=[hal, UserFactory()])
    assertContains(declare(client, hal), "First finish or leave “Now”")
    play.resign(running.pk, hal)
    assertContains(declare(client, hal), "First finish or leave “Soon”")
    assert not hal.is_bot
    lobby.leave(waiting.pk, hal)
    declare(client, hal)
    assert hal.is_bot


@pytest.mark.parametrize("then_loses_the_seat", [False, True])
def test_it_can_be_undone_only_until_the_next_move(client, hal, then_loses_the_seat):
    game = start_game(users=[hal, UserFactory()], seed=1)
    make_any_move(game)
    declare(client, hal)
    make_any_move(game)
    declare(client, hal, is_bot=False)
    assert not hal.is_bot
    declare(client, hal)
    make_any_move(game)
    if then_loses_the_seat:
        seating.replace(game.pk, 1, UserFactory(), Actor.ADMIN)
    assertContains(declare(client, hal, is_bot=False), "so it stays one")
    assert hal.is_bot


def test_it_is_labelled_wherever_its_name_is(client, hal):
    ada = UserFactory()
    over = rated_game(hal, ada)
    bots.declare(hal, is_bot=True)
    running, waiting = start_game(users=[hal, ada], seed=1), open_lobby(hal, is_public=True)
    play_until(running, lambda state: state.turn == 3)
    chat.say(running, hal, "Good luck")
    invitations.invite_named(waiting.pk, hal, ada.username)
    client.force_login(ada)
    pages = ["/members/", "/players/", f"/players/{hal.pk}/", f"/players/{ada.pk}/", "/inbox/"]
    pages += [f"/games/{running.pk}/{part}" for part in ("", "log/", "chat/")]
    for address in [*pages, f"/games/{over.pk}/replay/", waiting.get_absolute_url()]:
        text = client.get(address, headers={"HX-Request": "true"} if "chat" in address else {}).text
        assert text.count("Hal") == text.count("Hal (bot)") > 0, address
    assert "Hal (bot)" in words_of(ada.news.filter(person=hal).latest("pk"))[0]


def test_a_record_with_the_longest_name_keeps_the_label_and_can_be_imported():
    hal, ada = UserFactory(username="H" * 24, is_bot=True), UserFactory()
    game = rated_game(hal, ada, is_rated=False)
    game.refresh_from_db()
    copy = importing.import_record(record_of(game), ada)
    assert copy.seats.get(number=1).name == "H" * 18 + " (bot)"


def test_it_substitutes_in_a_rated_game_only_where_bots_are_allowed():
    def substitute(**terms):
        game = start_game(users=(people := UserFactory.create_batch(2)), **terms)
        seating.offer(game.pk, people[0], 1)
        seating.accept(seating.links_by(people[0], game.pk).get().token, hal)

    hal = UserFactory(is_bot=True)
    substitute()
    substitute(is_rated=True, allows_bot_accounts=True)
    with pytest.raises(Refused, match="bot"):
        substitute(is_rated=True)
    assert hal.seats.count() == 2


@pytest.mark.parametrize("name", ["Gran (guest)", "Gran (GUEST 12)", "Gran(gu\u0435st)"])
def test_nor_can_an_account_take_a_guests_label(name):
    assert names.is_for_guests(name)
    assert not names.is_for_guests(name.replace("(", "(best "))
