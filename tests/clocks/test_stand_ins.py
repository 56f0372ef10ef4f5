"""Missed turns, and the bots that play them."""

from random import Random

import pytest

from games.clocks import absence
from games.core import bot_turns, play, snapshots
from games.engine.notation import parse
from games.engine.state import Step
from games.orders import plans
from games.orders import services as orders
from tests.clocks.passing import bot_decision, clocks_of, notes_of, pass_time
from tests.composed import about_to_be_attacked, attack
from tests.tables import make_any_move, player, start_game, state_of

pytestmark = pytest.mark.django_db(transaction=True)


def bot_plays(game, notation):
    bot_turns.answer(bot_decision(game), parse(notation))
    game.refresh_from_db()


def miss_a_placement(game, traveller):
    """The first seat's, and then the second seat makes its own."""
    pass_time(traveller, days=game.days)
    bot_plays(game, str(state_of(game).choices[0]))
    make_any_move(game)


def test_a_missed_defence_does_not_cost_the_turn_that_follows(traveller):
    game = about_to_be_attacked(pace="days", days=1, on_timeout="turn", asks_defences=True)
    attack(game)
    pass_time(traveller, days=1)
    bot_plays(game, "allow")
    assert (game.to_act, game.bot_due) == (2, None)
    assert notes_of(game) == ["timeout 2", "cover 2", "uncover 2"]


def test_a_player_is_absent_though_a_bot_has_played_but_not_before_a_move_is_due(traveller):
    game = start_game(pace="days", days=3, on_timeout="turn")
    for _ in range(2):
        miss_a_placement(game, traveller)
    assert clocks_of(game).becomes_absent(1) == clocks_of(game).deadline
    pass_time(traveller, days=2, hours=23)
    assert not clocks_of(game).is_absent(1)
    pass_time(traveller, hours=1)
    assert absence.is_absent(clocks_of(game), game.seats.get(number=1))
    for _ in range(2):
        make_any_move(game)
    pass_time(traveller, days=2)
    assert not clocks_of(game).is_absent(1)


def test_a_plan_breaks_a_run_of_time_outs(traveller):
    game = start_game(pace="days", days=1, on_timeout="seat")
    miss_a_placement(game, traveller)
    for seat in (1, 2):
        game.refresh_from_db()
        wishes = plans.suggest(game.rules, snapshots.latest(game).view(seat), Random(0), "random")
        orders.set_plan(game.pk, player(game, seat), wishes)
    pass_time(traveller, days=1)
    assert notes_of(game)[-2:] == ["timeout 1", "cover 1"]


@pytest.mark.parametrize("leaver", [1, 2, 3])
def test_a_live_window_stays_open_only_while_a_defence_is_pending(traveller, leaver):
    game = about_to_be_attacked(players=3, pace="live")
    attack(game)
    play.resign(game.pk, player(game, leaver))
    assert (clocks_of(game).window is not None) == (state_of(game).step is Step.DEFEND)
    pass_time(traveller, seconds=10)
    assert state_of(game).step is Step.MOVE
    assert clocks_of(game).window is None
