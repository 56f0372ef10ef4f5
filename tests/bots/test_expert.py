from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from games.bots.learned import gambles
from games.bots.learned.expert import EXPERT
from games.bots.learned.forecasts import all_known, belief_of
from games.bots.learned.model import shipped
from games.engine import turns
from games.engine.state import Step
from tests.bots.playing import choice
from tests.bots.test_forecasts import decisions, every_table, played, seen
from tests.bots.test_tactics import TIME_TO_SPARE
from tests.engine.positions import escape, survive


def test_two_games_that_differ_only_in_secrets_get_the_same_choice():
    table = {"ships": "E3 K9", "red1": "E3 aboard", "blue1": "K9 aboard", "blue2": "C5"}
    table |= {"whale": "K7", "shark": "C7", "roll": "whale"}
    one = survive(**table, G5="forest ship", values={"blue1": 6}, hands={2: "cancel-whale"})
    other = survive(**table, G5="forest whirlpool", values={"blue2": 6}, hands={2: "wind"})
    assert one.state != other.state
    assert choice("expert", one.ruleset, one.state) == choice("expert", other.ruleset, other.state)


@every_table
def test_the_search_reads_no_secret_even_when_it_is_handed_the_true_state(name, players, options):
    rules, model = played(name, players, options)[0], shipped(name)
    for state, _action in decisions(name, players, options):
        belief = belief_of(rules, model, *seen(rules, state))
        worlds = [state, rules.imagine(*seen(rules, state), Random(1))]
        true, imagined = (EXPERT.line(rules, model, each, belief, Random(0)) for each in worlds)
        assert true == imagined


def danger(game):
    """The chance that Blue's roll costs Red its explorer, if Blue cares for nothing else."""
    rules, state = game.ruleset, replace(turns.end_turn(game.state, []), step=Step.ROLL)
    belief = belief_of(rules, shipped(rules.name), *seen(rules, game.state))
    gamble = gambles.of_roll(rules, state, belief, dives=1)
    is_lost = ["red1" in end.lost for end in gamble.ends]
    return np.dot(gamble.on_average(is_lost), is_lost)


@pytest.mark.parametrize(
    ("shark", "hand", "odds"),
    [("B4", "", 1 / 3), ("B5", "", 1 / 3), ("B6", "", 0), ("B4", "cancel-shark", 0)],
)
def test_a_rivals_reply_is_weighed_by_the_rolls_that_allow_it(shark, hand, odds):
    game = survive(**TIME_TO_SPARE, red1="B3", shark=shark, hands={1: hand})
    assert danger(game) == pytest.approx(odds)


@pytest.mark.parametrize(("shark", "rolls"), [("B4", 6), ("B5", 4), ("B6", 2), ("K9", 1)])
def test_a_reply_may_be_a_dive(shark, rolls):
    assert danger(escape(red1="B3", shark=shark)) == pytest.approx(rolls / 24)


def test_a_starfish_counts_as_a_roll_of_every_creature():
    game = survive(options="dolphins_and_dive_dice", **TIME_TO_SPARE, red1="B3", shark="B6")
    assert danger(game) == pytest.approx(2 / 36)


@every_table
def test_luck_comes_to_nothing_over_all_the_ways_that_a_back_or_roll_can_fall(
    name, players, options
):
    rules, rng = played(name, players, options)[0], Random(0)
    sinkings = [each for each in decisions(name, players, options) if each[0].step is Step.SINK]
    assert sinkings
    for state, sink in sinkings:
        rolling, belief = replace(state, step=Step.ROLL), all_known(rules, shipped(name), state)
        backs, rolls = (
            gambles.of_back(rules, state, sink),
            gambles.of_roll(rules, rolling, belief, 2),
        )
        assert len(backs.ends) > 1 or len(state.tiles) < 8
        for gamble in (backs, rolls):
            worths = [rng.random() for _ in gamble.ends]
            lucks = [gamble.luck(worths, fallen) for fallen in gamble.odds]
            assert sum(gamble.odds.values()) == pytest.approx(1)
            assert np.dot(list(gamble.odds.values()), lucks) == pytest.approx(0)
