from random import Random

import pytest
import time_machine
from django.urls import reverse

from games.advice import views as advice
from games.advice.wording import advice_in_words
from tests.accounts.factories import UserFactory
from tests.composed import game_at
from tests.engine.positions import new_game, survive
from tests.pages import HTMX
from tests.tables import player, start_game

pytestmark = pytest.mark.django_db

CROSSROADS = {
    "ships": "C2 K10",
    "red1": "C2 aboard",
    "red2": "K10 aboard",
    "blue1": "K10 aboard",
    "shark": "A5",
}


def ask(client, game, query=""):
    address = reverse("games:advice", args=[game.pk]) + query
    return client.get(address, headers=HTMX)


def test_help_names_threats_captains_and_the_volcano(client):
    game = game_at(survive(**CROSSROADS))
    client.force_login(player(game, 1))
    response = ask(client, game, "?hex=a3")
    assert "Shark from A5</span> <b>1 in 3 (33%)" in response.text
    assert "Before your next turn</span> <b>certain" in response.text
    captains = {ship: [colour for colour, _name in who] for ship, who in response.context["ships"]}
    assert captains == {"C2": ["red"], "K10": ["red", "blue"]}


def twins_advice(client, monkeypatch, options):
    monkeypatch.setattr(advice, "SystemRandom", lambda: Random(1))
    users = UserFactory.create_batch(2)
    client.force_login(users[0])
    table = {"ships": "B4 L9", "red1": "B4 aboard", "red2": "L9 aboard", "shark": "A5"}
    secrets = [
        {"values": {"red1": 6}, "hands": {2: "wind"}, "D5": "beach shark"},
        {"values": {"red2": 6}, "hands": {2: "dolphin"}, "D5": "beach whale"},
    ]
    games = [
        game_at(survive(options=options, **table, **secret), users=users) for secret in secrets
    ]
    return [ask(client, game, "?hex=A3&hint").text for game in games]


def test_games_that_differ_only_in_secrets_get_the_same_help(client, monkeypatch):
    one, other = twins_advice(client, monkeypatch, "")
    assert 'id="hint"' in one
    assert one == other


def test_with_open_values_the_hint_minds_them(client, monkeypatch):
    one, other = twins_advice(client, monkeypatch, "open_values")
    assert one != other


@pytest.mark.parametrize(("seat", "is_rated"), [(1, True), (2, False)])
def test_there_is_no_hint_at_a_rated_table_or_out_of_turn(client, seat, is_rated):
    game = start_game(is_rated=is_rated)
    client.force_login(player(game, seat))
    assert "hint" not in ask(client, game, "?hint").text


@time_machine.travel("2030-01-01 12:00:00", tick=False)
def test_hints_are_rationed_and_never_played(client):
    game = start_game(ruleset="escape")
    client.force_login(player(game, 1))
    pages = [ask(client, game, "?hint").text for _ in range(advice.HINTS.most + 1)]
    assert all("Place an Atlantean on" in page for page in pages[:-1])
    assert "Ask again in 60 seconds" in pages[-1]
    assert game.actions.count() == 1


def test_a_hint_is_a_whole_turn_with_its_reason_and_follows_that_turn_only(client):
    game = game_at(survive(red1="B2", serpent="C2", F3="beach ship"))
    client.force_login(player(game, 1))
    page = ask(client, game, "?hint").text.replace("\xa0", " ")
    assert "<li>Take red A ashore.</li>" in page
    assert "<li>Sink F3.</li>" in page
    assert 'class="sketch"' in page
    assert "If you do nothing, it is saved" in page
    assert 'id="hint"' in ask(client, game, "?hinted=1").text
    assert 'id="hint"' not in ask(client, game, "?hinted=2").text


@pytest.mark.parametrize("ruleset", ["survive", "escape"])
def test_a_hint_in_set_up_says_what_the_place_is_worth(client, ruleset):
    game = start_game(ruleset=ruleset)
    client.force_login(player(game, 1))
    page = ask(client, game, "?hint").text.replace("\xa0", " ")
    assert "This way, red A is saved" in page
    assert "After the worst choice, it is saved" in page


def test_a_stranger_and_a_bad_hex_are_refused(client):
    game = start_game()
    client.force_login(UserFactory())
    assert ask(client, game).status_code == 404
    client.force_login(player(game, 1))
    assert ask(client, game, "?hex=Z9").status_code == 400


@pytest.mark.parametrize(("name", "options"), [("survive", "two_colours"), ("escape", "")])
def test_any_action_of_a_game_can_be_put_into_words(name, options):
    game, rng = new_game(name, options=options), Random(2)
    while not game.state.result:
        action = rng.choice(game.state.choices)
        words = advice_in_words(action, game.state.step)
        assert "None" not in words
        assert (getattr(action, "target", None) or "") in words
        game.play(str(action))


@pytest.mark.parametrize(("holder", "viewer"), [(1, 1), (2, None)])
def test_help_on_a_shared_device_knows_a_hand_only_while_that_seat_decides(client, holder, viewer):
    game = game_at(survive(hands={1: "wind", 2: "dolphin"}, **CROSSROADS), is_shared=True)
    client.force_login(game.host)
    asked, public = ask(client, game, f"?holder={holder}"), ask(client, game)
    assert asked.context["view"].viewer == viewer
    assert (asked.context["unseen"] == public.context["unseen"]) == (viewer is None)
