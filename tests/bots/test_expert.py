from random import Random

import numpy as np
import pytest

from games.bots.learned import replies
from games.bots.learned.expert import EXPERT
from games.bots.learned.forecasts import belief_of
from games.bots.learned.lines import Player
from games.bots.learned.model import shipped
from games.engine import turns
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
    """Self-play hands it one."""
    rules, model = played(name, players, options)[0], shipped(name)
    for state, _action in decisions(name, players, options):
        belief = belief_of(rules, model, *seen(rules, state))
        worlds = [state, rules.imagine(*seen(rules, state), Random(1))]
        true, imagined = (EXPERT.line(rules, model, each, belief, Random(0)) for each in worlds)
        assert true == imagined


def surprise(game):
    """By a judge that sees only who is lost, and gives the win to Blue once Red has lost anyone."""

    def winning(cases):
        blue = [sum(odds for odds, end in ends if "red1" in end.lost) for ends in cases]
        return np.array([[1 - chance for chance in blue], blue], float)

    state = turns.end_turn(game.state, [])
    return replies.surprises(Player(game.ruleset, 1, {}), [state], 2, winning)[0][0]


@pytest.mark.parametrize(
    ("shark", "hand", "odds"),
    [("B4", "", 1 / 3), ("B5", "", 1 / 3), ("B6", "", 0), ("B4", "cancel-shark", 0)],
)
def test_a_rivals_reply_is_weighed_by_the_rolls_that_allow_it(shark, hand, odds):
    game = survive(**TIME_TO_SPARE, red1="B3", shark=shark, hands={1: hand})
    assert surprise(game) == pytest.approx(-odds)


@pytest.mark.parametrize(("shark", "rolls"), [("B4", 6), ("B5", 4), ("B6", 2), ("K9", 1)])
def test_a_reply_may_be_a_dive(shark, rolls):
    assert surprise(escape(red1="B3", shark=shark)) == pytest.approx(-rolls / 24)
