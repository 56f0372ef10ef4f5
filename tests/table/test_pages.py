import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.clocks import halts
from games.core.models import Actor, Status
from games.engine.chance import Chance
from games.engine.pieces import Tile
from games.engine.state import Step
from tests.accounts.factories import UserFactory
from tests.pages import HTMX, seated, url
from tests.screen.page import hexes_in, rows_spanned
from tests.tables import act, play_until, player, rated_game, start_game

pytestmark = pytest.mark.django_db
PAGES = ("table", "refresh", "log", "in_words", "reach", "round")


def test_only_the_seated_reach_a_game(client):
    game = start_game()
    assert "/accounts/login/" in client.get(url("table", game)).url
    client.force_login(UserFactory())
    for name in PAGES:
        assert client.get(url(name, game)).status_code == 404
    for name in ("act", "resign"):
        assert client.post(url(name, game), {"seq": 0, "action": "place 4 F5"}).status_code == 404


def test_a_posted_move_is_answered_with_what_changed():
    game = start_game()
    move = {"seq": 0, "action": "place 4 F5"}
    frame = seated(game, 1).post(url("act", game), move, headers=HTMX).text
    assert hexes_in(frame) == {"F5"}


def test_a_move_on_an_old_board_gets_the_current_one():
    game = start_game()
    act(game, "place 4 F5", "place 4 F6")
    move = {"seq": 0, "action": "place 5 F4"}
    frame = seated(game, 1).post(url("act", game), move, headers=HTMX).text
    assert "The game had moved on" in frame
    assert rows_spanned(frame) == (None, 2)
    assert game.actions.count() == 3


def test_a_plain_form_plays_and_shows_refusals():
    game = start_game()
    client = seated(game, 1)
    assert "Place one worth 4 on F5" in client.get(url("table", game)).text
    refused = client.post(url("act", game), {"seq": 0, "action": "sink F5"}, follow=True)
    assert "You cannot do that now. Place one" in refused.text
    played = client.post(url("act", game), {"seq": 0, "action": "place 4 F5"}, follow=True)
    assert "is placed on F5" in played.text


@pytest.mark.parametrize("seq", ["", "x", "-1", "9" * 30])
def test_a_bad_seq_is_a_bad_request(seq):
    game = start_game()
    assert seated(game, 1).post(url("act", game), {"seq": seq, "action": "done"}).status_code == 400


def test_polling_sends_nothing_until_something_happens():
    game = start_game()
    client = seated(game, 2)
    assert client.get(url("refresh", game), {"seq": 0}).status_code == 204
    act(game, "place 4 F5")
    assert "is placed on F5" in client.get(url("refresh", game), {"seq": 0}).text


def test_resigning_needs_a_post_and_twice_is_once():
    game = start_game()
    client = seated(game, 2)
    assert client.get(url("resign", game)).status_code == 405
    for _ in range(2):
        page = client.post(url("resign", game), follow=True).text
    game.refresh_from_db()
    assert (game.status, game.seq) == (Status.FINISHED, 1)
    assert f"{player(game, 1).username} wins" in page


def test_an_admins_pause_is_told_as_one_in_the_log_and_to_whoever_would_end_it_by_resigning():
    game = start_game()
    halts.pause(game.pk, Actor.ADMIN)
    page = seated(game, 2).post(url("resign", game), follow=True).text
    assert '<li class="note">An admin has paused the game.</li>' in page
    assert "That must wait until they end the pause." in page


def test_each_player_of_a_rated_game_is_told_their_own_change():
    game = rated_game(*UserFactory.create_batch(2))
    for seat in game.rated_seats.all():
        told = f"from 1000 to <b>{1000 + seat.change}</b>"
        for name in ("table", "rating_change"):
            assert told in seated(game, seat.number).get(url(name, game)).text
    assert len({seat.change for seat in game.rated_seats.all()}) == 2


def test_the_secret_is_published_at_the_end_and_no_sooner():
    game = start_game()
    client = seated(game, 1)
    play_until(game, lambda state: state.turn == 3)
    pages = "".join(client.get(url(name, game)).text for name in PAGES)
    assert not any(
        hidden in pages for hidden in [game.secret, *(a.hash for a in game.actions.all())]
    )
    play_until(game)
    assert game.secret in client.get(url("fairness", game)).text


def test_the_last_action_opens_in_no_more_queries_than_the_first():
    game = start_game(seed=3)
    client = seated(game, 1)

    def queries():
        with CaptureQueriesContext(connection) as captured:
            client.get(url("table", game))
        return len(captured)

    play_until(game, lambda state: state.explorers)
    first = queries()
    play_until(game)
    assert queries() <= first


def all_that_is_sent(game, seat):
    client = seated(game, seat)
    text = "".join(client.get(url(name, game)).text for name in PAGES)
    text = re.sub(r'"[A-Za-z0-9]{64}"', "token", text)
    return re.sub(r"(games/|chat |notes |game=\W?)\d+", "id", text).replace(
        game.commitment, "commitment"
    )


def twins(monkeypatch, backs, **fields):
    """Two games on islands of beaches, with one of these backs under every tile."""
    users = UserFactory.create_batch(2)
    monkeypatch.setattr(
        "games.core.snapshots.read_dealt_layout",
        lambda rules, tiles: {hex: Tile(*text.split()) for hex, text in tiles.items()},
    )
    games = []
    for back in backs:
        monkeypatch.setattr(
            Chance,
            "layout",
            lambda self, back=back: dict.fromkeys(self.box.board.island, Tile("beach", back)),
        )
        games.append(start_game(users=users, seed=1, name="Twin", **fields))
    return games


@pytest.mark.parametrize(("options", "owner_can_tell"), [([], False), (["open_values"], True)])
def test_games_that_differ_in_placed_values_look_the_same(monkeypatch, options, owner_can_tell):
    one, other = twins(monkeypatch, ["wind", "wind"], options=options)
    act(one, "place 6 F5", "place 1 F6", "place 4 F4")
    act(other, "place 4 F5", "place 1 F6", "place 6 F4")
    assert all_that_is_sent(one, 2) == all_that_is_sent(other, 2)
    assert (all_that_is_sent(one, 1) != all_that_is_sent(other, 1)) == owner_can_tell


def test_games_that_differ_in_backs_and_hands_look_the_same_but_to_the_holder(monkeypatch):
    one, other = twins(monkeypatch, ["cancel-shark", "cancel-whale"])
    for game in (one, other):
        play_until(game, lambda state: state.step is Step.SINK)
    assert all_that_is_sent(one, 1) == all_that_is_sent(other, 1)
    for game in (one, other):
        play_until(game, lambda state: state.turn == 2)
    assert all_that_is_sent(one, 2) == all_that_is_sent(other, 2)
    assert all_that_is_sent(one, 1) != all_that_is_sent(other, 1)
