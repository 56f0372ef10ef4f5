from fractions import Fraction
from random import Random

import pytest

from games.advice.backs import unseen, volcano_chance
from games.engine.actions import DONE
from games.engine.pieces import Tile
from tests.engine.positions import new_game, survive

MOUNTAINS = dict.fromkeys(["D5", "D6", "D7", "D8"], "mountain whirlpool")


def test_a_kept_tile_has_been_seen_by_its_holder_alone():
    game = survive(step="sink", D5="beach wind").play("sink D5")
    left = [unseen(game.ruleset, game.view(seat))[Tile("beach", "wind")] for seat in (1, 2, None)]
    assert left == [1, 2, 2]


def test_the_volcano_grows_likelier_with_each_mountain_sunk_before_my_turn():
    game = survive(players=4, E4="forest ship", **MOUNTAINS)
    chances = [volcano_chance(game.ruleset, game.view(seat)) for seat in (2, 3, 4, 1)]
    assert chances == [0, Fraction(1, 5), Fraction(2, 5), Fraction(3, 5)]


def test_a_seat_that_resigned_sinks_nothing():
    game = survive(players=3, **MOUNTAINS).play("resign 2")
    assert volcano_chance(game.ruleset, game.view(1)) == Fraction(2, 5)


def test_there_is_no_chance_to_give_where_no_volcano_is_to_come():
    escape = new_game("escape")
    assert volcano_chance(escape.ruleset, escape.view(1)) is None
    longer = survive(step="sink", options="until_last_tile", **MOUNTAINS).play("sink J8")
    assert volcano_chance(longer.ruleset, longer.view(1)) is None


@pytest.mark.parametrize(("turns_ahead", "tiles_left"), [(1, 8), (3, 9), (4, 9)])
def test_the_chance_of_the_volcano_agrees_with_games_played_out(turns_ahead, tiles_left):
    game = new_game("survive", players=4)
    while len(game.state.tiles) > tiles_left or game.state.step != "move":
        game.play(game.legal()[-1])
    seat = (game.state.active + turns_ahead - 1) % 4 + 1
    rules, view, rng, trials, eruptions = game.ruleset, game.view(seat), Random(1), 400, 0
    for _ in range(trials):
        state = rules.imagine(view, {}, rng)
        while not state.result and not (state.turn > view.turn and state.active == seat):
            action = DONE if DONE in state.choices else rng.choice(state.choices)
            state, _events = rules.apply(state, state.seat, action, game.dice)
        eruptions += any(tile.back == "volcano" for tile in state.turned)
    assert eruptions
    assert eruptions / trials == pytest.approx(volcano_chance(rules, view), abs=0.05)
