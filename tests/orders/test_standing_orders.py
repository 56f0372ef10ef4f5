from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.core import play, snapshots
from games.core.models import Actor, Pace
from games.engine.actions import Note
from games.engine.notation import parse
from games.orders import plans, standing_orders
from games.orders import services as orders
from games.orders.models import Orders
from tests.accounts.factories import UserFactory
from tests.composed import about_to_be_attacked, attack, game_at
from tests.engine.positions import survive
from tests.tables import act, player, start_game, state_of

pytestmark = pytest.mark.django_db


def plan_for(game, seat):
    game.refresh_from_db()
    wishes = plans.suggest(game.rules, snapshots.latest(game).view(seat), Random(seat), "random")
    orders.set_plan(game.pk, player(game, seat), wishes)
    return wishes


def kept_plan(game, seat):
    return orders.of(game, player(game, seat)).plan


def note(game, kind):
    with play.appending(game.pk) as log:
        log.append(None, Note(kind), Actor.ADMIN)


@pytest.mark.parametrize("ruleset", ["survive", "escape"])
def test_plans_are_played_in_turn_order_once_nobody_is_missing(ruleset):
    game = start_game(players=3, ruleset=ruleset)
    plan_for(game, 3)
    plan_for(game, 1)
    assert state_of(game).seat == 2
    plan_for(game, 2)
    assert state_of(game).turn == 1
    rows = game.actions.filter(seq__gt=0).order_by("seq").values_list("seat", "actor")
    assert list(rows) == [(1, "order"), (2, "order"), (3, "order")] * 12


def test_a_played_wish_is_deleted():
    game = start_game()
    wishes = plan_for(game, 1)
    assert game.actions.get(seq=1).notation == str(wishes[0])
    assert kept_plan(game, 1) == [str(wish) for wish in wishes[1:]]


def test_a_plan_answers_a_placement_by_hand_until_it_is_dropped():
    game = start_game(ruleset="escape")
    plan_for(game, 2)
    act(game, "place G6")
    assert (game.seq, game.to_act) == (2, 1)
    orders.drop_plan(game.pk, player(game, 2))
    act(game, "place G6")
    assert (game.seq, game.to_act) == (3, 2)


def test_a_plan_that_does_not_fit_the_pieces_changes_nothing():
    game = start_game()
    with pytest.raises(orders.OutOfDate):
        orders.set_plan(game.pk, player(game, 1), [parse("place 6 D5")] * 12)
    assert (game.actions.count(), Orders.objects.count()) == (1, 0)


def test_a_plan_waits_out_a_pause():
    game = start_game()
    note(game, "pause")
    plan_for(game, 1)
    assert not state_of(game).explorers
    note(game, "resume")
    assert list(state_of(game).explorers) == ["red1"]


@pytest.mark.parametrize("heir", ["substitute", "bot"])
def test_whoever_takes_over_a_seat_does_not_inherit_its_plan(heir):
    game = start_game()
    plan_for(game, 2)
    sitter = {"bot": "easy"} if heir == "bot" else {"user": UserFactory()}
    game.seats.filter(number=2).update(**sitter)
    act(game, "place 1 D5")
    assert (game.seq, game.to_act) == (1, 2)


def test_an_ordinary_move_does_not_look_for_orders():
    game = start_game()
    plan_for(game, 1)
    plan_for(game, 2)
    move = str(state_of(game).choices[0])
    with CaptureQueriesContext(connection) as queries:
        act(game, move)
    assert not [query for query in queries if Orders._meta.db_table in query["sql"]]


@pytest.mark.parametrize(
    ("order", "hand", "answer"),
    [
        (None, "cancel-shark", "defend"),
        (None, "cancel-whale", "allow"),
        (("never", []), "cancel-shark", "allow"),
        (("only", ["blue1"]), "cancel-shark", "defend"),
        (("only", ["blue2"]), "cancel-shark", "allow"),
    ],
)
def test_a_slow_table_answers_an_attack_at_once(order, hand, answer):
    game = about_to_be_attacked(hand, pace=Pace.DAYS)
    if order:
        orders.set_defence(game.pk, player(game, 2), *order)
    assert attack(game).now.state.step == "move"
    row = game.actions.get(seq=2)
    assert (row.seat, row.notation, row.actor) == (2, answer, Actor.STANDING_ORDER)


@pytest.mark.parametrize(("defended", "answer"), [("blue1", "defend"), ("blue2", "allow")])
def test_no_tile_is_spent_for_a_chosen_explorer_whom_a_dolphin_protects(defended, answer):
    option, swimmers = "dolphins_and_dive_dice", {"blue1": "A5", "blue2": "A5 dolphin"}
    pieces = {"shark": "A4", "dolphin": "A5", "hands": {2: "cancel-shark"}, **swimmers}
    table = survive(options=option, roll="starfish 1", **pieces)
    game = game_at(table, options=[option], pace=Pace.DAYS)
    orders.set_defence(game.pk, player(game, 2), "only", [defended])
    attack(game)
    assert game.actions.get(seq=2).notation == answer


@pytest.mark.parametrize(
    "table", [{"pace": Pace.LIVE}, {"asks_defences": True}, {"is_shared": True}]
)
def test_other_tables_ask_the_victim(table):
    log = attack(about_to_be_attacked(**table))
    assert (log.now.state.seat, log.now.state.step) == (2, "defend")
    assert standing_orders.answer(log) == parse("defend")


def test_others_cannot_tell_a_useless_tile_from_an_order_not_to_defend():
    useless, unwilling = about_to_be_attacked("wind"), about_to_be_attacked("cancel-shark")
    orders.set_defence(unwilling.pk, player(unwilling, 2), "never", [])
    one, other = attack(useless).now, attack(unwilling).now
    assert one.entries_after(0, 1) == other.entries_after(0, 1)
    assert one.view(1) == other.view(1)
