"""The learned evaluator and its search, as other packages use them."""

import subprocess
import sys
from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

from games.bots.learned.analysis import analyse
from games.bots.learned.forecasts import belief_of, face_up, from_views
from games.bots.learned.model import WEIGHTS, shipped
from games.bots.learned.unseen import back_odds, holding_odds
from games.bots.match import Match
from games.engine import rehearsal, rulesets
from games.engine.notation import parse
from games.engine.replay import Replay
from tests.bots.test_tactics import TIME_TO_SPARE
from tests.engine.positions import new_game, survive

TABLES = [("survive", 4, ()), ("survive", 3, ("dolphins_and_dive_dice",)), ("escape", 2, ())]
every_table = pytest.mark.parametrize(("name", "players", "options"), TABLES)


@cache
def played(name, players, options):
    levels = ("normal", "easy", "normal", "easy")[:players]
    replay = Replay(Match(name, levels, seed=5, options=options).play(0).record)
    return replay.ruleset, [state for state, _events in replay.moments()], replay.actions


def seen(rules, state, seat=None):
    return rules.view(state, seat or state.seat), rules.memory(state, seat or state.seat)


def decisions(name, players, options):
    """A few of each step, with what was done."""
    _rules, states, actions = played(name, players, options)
    by_step = {}
    for state, action in zip(states, actions, strict=False):
        if state.turn:
            by_step.setdefault(state.step, []).append((state, action))
    return [each for some in by_step.values() for each in Random(0).sample(some, min(4, len(some)))]


def asked(game, *lines):
    given = [[parse(text) for text in line.split(", ")] for line in lines]
    return analyse(game.ruleset, *seen(game.ruleset, game.state), given)


@every_table
def test_every_position_of_a_game_has_a_forecast(name, players, options):
    rules, states, _actions = played(name, players, options)
    seats = [1, None]
    views = [[(rules.view(s, n), rules.memory(s, n) if n else {}) for s in states] for n in seats]
    for forecasts in [face_up(rules, states), *(from_views(rules, each) for each in views)]:
        for state, (safety, winning) in zip(states, forecasts, strict=True):
            assert sum(winning) == pytest.approx(1)
            assert min(winning) >= 0
            assert set(safety) == {*state.explorers, *state.safe, *state.lost}
            assert all(0 <= safety[name] <= 1 for name in state.explorers)
            assert all(safety[name] == 1 for name in state.safe)
            assert all(safety[name] == 0 for name in state.lost)
        winners = [seat for seat in states[-1].seats if forecasts[-1].winning[seat - 1]]
        assert tuple(winners) == states[-1].result.winners


@every_table
def test_a_forecast_does_not_depend_on_the_others_in_its_batch(name, players, options):
    rules, states, _actions = played(name, players, options)
    for state, together in list(zip(states, face_up(rules, states), strict=True))[::17]:
        [alone] = face_up(rules, [state])
        assert alone.winning == pytest.approx(together.winning, abs=1e-3)
        assert alone.safety == pytest.approx(together.safety, abs=1e-3)


@every_table
def test_face_up_does_not_look_under_the_standing_tiles(name, players, options):
    rules, states, _actions = played(name, players, options)
    assert face_up(rules, [replace(state, backs={}) for state in states]) == face_up(rules, states)


def test_face_up_knows_the_values_that_a_rival_does_not():
    poor, rich = (
        survive(**TIME_TO_SPARE, red1="safe", blue1="safe", values={"red1": 3, "blue1": value})
        for value in (1, 6)
    )
    rules, states = poor.ruleset, [poor.state, rich.state]
    shown = face_up(rules, states)
    assert shown[1].winning[1] > shown[0].winning[1] + 0.1
    one, other = (from_views(rules, [seen(rules, state, 1)]) for state in states)
    assert one == other


def test_a_seat_that_has_resigned_cannot_win():
    game = survive(players=3, **TIME_TO_SPARE, green1="safe").play("resign 3")
    [forecast] = face_up(game.ruleset, [game.state])
    assert forecast.winning[2] == forecast.safety["green9"] == 0


def test_the_positions_of_a_batch_are_of_one_table():
    two, three = new_game("survive", 2), new_game("survive", 3)
    assert face_up(two.ruleset, []) == []
    with pytest.raises(ValueError, match="one table"):
        face_up(two.ruleset, [two.state, three.state])


def test_an_explorer_that_its_owner_favours_is_taken_to_be_worth_more():
    def guess(**pieces):
        game = survive(**TIME_TO_SPARE, ships="C3", **pieces)
        return belief_of(game.ruleset, shipped("survive"), *seen(game.ruleset, game.state)).values

    favoured = guess(blue4="C3 aboard", blue5="G6")
    left_behind = guess(blue4="G6", blue5="C3 aboard")
    assert favoured["blue4"] > 1.2 * left_behind["blue4"]


@every_table
def test_no_action_is_better_than_the_best_and_the_best_turn_is_legal(name, players, options):
    rules = played(name, players, options)[0]
    for state, action in decisions(name, players, options):
        other = Random(0).choice(state.choices)
        found = analyse(rules, *seen(rules, state), [[action], [other]])
        assert [plan.actions[0] for plan in found.given] == [action, other]
        assert all(0 <= plan.chance <= found.best.chance <= 1 for plan in found.given)
        for actions in [found.turn, *(plan.actions for plan in found.given)]:
            after = state
            for each in actions:
                after, _events = rehearsal.after(rules, after, each)


@every_table
def test_secrets_do_not_change_an_analysis(name, players, options):
    rules = played(name, players, options)[0]
    for state, action in decisions(name, players, options)[::3]:
        other = rules.imagine(*seen(rules, state), Random(1))
        assert analyse(rules, *seen(rules, other), [[action]]) == analyse(
            rules, *seen(rules, state), [[action]]
        )


def test_swimming_to_a_serpent_is_a_costly_error():
    game = survive(**TIME_TO_SPARE, red1="B3", serpent="B4", values={"red1": 6})
    found = asked(game, "move red1 B4")
    assert found.given[0].safety["red1"] == 0
    assert found.best.safety["red1"] > 0.3
    assert found.best.chance > found.given[0].chance + 0.1
    assert found.turn[-1].verb == "sink"


def test_a_line_is_judged_to_the_end_of_its_step():
    game = survive(**TIME_TO_SPARE, red1="B3")
    [plan] = asked(game, "move red1 B2, done, sink G5").given
    assert list(map(str, plan.actions)) == ["move red1 B2", "done"]


def test_only_a_legal_decision_of_a_turn_is_analysed():
    with pytest.raises(ValueError, match="“move red1 K9” is not legal"):
        asked(survive(red1="B3"), "move red1 K9")
    with pytest.raises(ValueError, match="no decision"):
        asked(new_game("survive"))


def test_the_odds_on_a_back_count_what_has_been_seen():
    game = survive(step="sink", D5="beach shark", D8="beach shark", hands={2: "wind"})
    # Of the 16 beaches, one that is kept is in Blue's hand.
    assert back_odds(game.state, 1, "beach")["shark"] == pytest.approx(3 / 15)
    assert back_odds(game.play("sink D5").state, 1, "beach")["shark"] == pytest.approx(2 / 14)
    assert holding_odds(game.state, 1, 2, "cancel-shark") == pytest.approx(1 / 9)
    assert holding_odds(game.state, 2, 2, "cancel-shark") == 0


def test_every_game_has_small_weights_and_a_note_of_their_making():
    names = {f"{name}.{kind}" for name in rulesets.CURRENT for kind in ("npz", "json")}
    assert {path.name for path in WEIGHTS.iterdir()} == names
    assert sum(path.stat().st_size for path in WEIGHTS.iterdir()) < 2_000_000


def test_the_site_loads_numpy_only_where_a_bot_thinks():
    code = "import sys, django; django.setup(); import atlantis_site.urls, games.core.jobs"
    check = f"{code}; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0
