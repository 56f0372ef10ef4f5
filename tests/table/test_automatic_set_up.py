import pytest

from games.core import play
from games.core.models import Actor
from games.engine.state import Step
from games.one_device.models import SeatPlan
from tests.one_device import shared_game
from tests.pages import seated, url
from tests.tables import player, state_of

pytestmark = pytest.mark.django_db


def set_up(game, *seats):
    seated(game, 1).post(url("set_up_seats", game), {"seat": seats})
    game.refresh_from_db()


def place_by_hand(game):
    play.submit(game.pk, player(game, 1), str(state_of(game).choices[0]), game.seq)
    game.refresh_from_db()


@pytest.mark.parametrize("fields", [{}, {"ruleset": "escape"}, {"options": ["two_colours"]}])
def test_every_seat_is_set_up_at_once_and_no_plan_is_kept(fields):
    game = shared_game("Bo", **fields)
    set_up(game, 1, 2)
    assert game.turn == 1
    assert not SeatPlan.objects.exists()


def test_one_seat_places_by_hand_while_the_others_follow_by_themselves():
    game = shared_game("Bo", "Cy")
    set_up(game, 1, 3)
    while not game.turn:
        assert game.to_act == 2
        place_by_hand(game)
    by_hand = game.actions.filter(actor=Actor.PLAYER, seq__gt=0)
    assert set(by_hand.values_list("seat", flat=True)) == {2}


def test_whoever_places_by_hand_alone_keeps_the_device():
    game = shared_game("Bo")
    set_up(game, 2)
    place_by_hand(game)
    board = seated(game, 1).get(url("table", game), {"holder": 1, "since": 0})
    assert (board.context["view"].viewer, board.context["view"].step) == (1, Step.PLACE)


def test_the_holder_sees_the_plan_that_is_played_and_a_repeat_plays_no_other_seat():
    game = shared_game("Bo")
    device = seated(game, 1)
    rows = device.get(url("set_up_preview", game), {"holder": 1}).context["rows"]
    form = {
        "seat": 1,
        "piece": [row["piece"] for row in rows],
        "target": [row["wish"].target for row in rows],
    }
    for holder in (1, 2):
        device.post(f"{url('set_up_mine', game)}?holder={holder}", form)
    assert [row.notation for row in game.actions.filter(seq__gt=0)] == [str(rows[0]["wish"])]


@pytest.mark.parametrize("query", [{}, {"holder": 2}])
def test_no_plan_is_shown_from_behind_the_curtain(query):
    game = shared_game("Bo")
    assert seated(game, 1).get(url("set_up_preview", game), query).status_code == 302


def test_a_seat_that_has_resigned_is_not_offered():
    game = shared_game("Bo", "Cy")
    play.resign(game.pk, player(game, 1), 1)
    offered = seated(game, 1).get(url("set_up", game)).context["seats"]
    assert [seat.name for seat, _colours in offered] == ["Bo", "Cy"]


def test_choosing_nobody_places_nothing():
    game = shared_game("Bo")
    set_up(game, "x", 9)
    assert game.seq == 0
