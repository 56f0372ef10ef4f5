import os
import pickle
import subprocess
import sys
from functools import cache
from pathlib import Path
from random import Random

import pytest

from games import bots
from games.bots.knowledge import KNOWLEDGE
from games.bots.match import Match
from games.engine import rulesets
from games.engine.replay import Replay
from tests.bots.playing import choice
from tests.engine.positions import new_game

ROOT = Path(__file__).parents[2]


@cache
def decisions(name):
    """A few states of each step from a played game."""
    record = Match(name, ("normal", "easy", "normal"), seed=3).play(0).record
    by_step = {}
    for state, _events in Replay(record).moments():
        if len(state.choices) > 1:
            by_step.setdefault(state.step, []).append(state)
    rng = Random(0)
    return [s for states in by_step.values() for s in rng.sample(states, min(3, len(states)))]


def test_every_ruleset_has_its_knowledge():
    assert set(KNOWLEDGE) == set(rulesets.CURRENT)


@pytest.mark.parametrize("name", rulesets.CURRENT)
@pytest.mark.parametrize("level", bots.LEVELS)
def test_changing_what_a_bot_cannot_know_does_not_change_its_choice(level, name):
    ruleset = rulesets.named(name)
    changed = 0
    for state in decisions(name):
        view, memory = ruleset.view(state, state.seat), ruleset.memory(state, state.seat)
        other = ruleset.imagine(view, memory, Random(1))
        changed += other.backs != state.backs
        assert choice(level, ruleset, other) == choice(level, ruleset, state)
    assert changed > 5


CHILD = """
import pickle, sys
from games.bots import choose
calls = pickle.load(sys.stdin.buffer)
pickle.dump([choose(*call) for call in reversed(calls)][::-1], sys.stdout.buffer)
"""


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_another_process_makes_the_same_choices_whatever_it_chose_before(hash_seed):
    calls = [
        (level, ruleset, ruleset.view(s, s.seat), ruleset.memory(s, s.seat), Random(7))
        for name, ruleset in rulesets.CURRENT.items()
        for s in decisions(name)
        for level in bots.LEVELS
    ]
    child = subprocess.run(
        [sys.executable, "-c", CHILD],
        input=pickle.dumps(calls),
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
        cwd=ROOT,
        capture_output=True,
        check=True,
    )
    assert pickle.loads(child.stdout) == [bots.choose(*call) for call in calls]


def test_an_unknown_level_is_named():
    game = new_game("survive")
    with pytest.raises(ValueError, match="no bot level 'genius'"):
        choice("genius", game.ruleset, game.state)


def test_a_bot_cannot_choose_for_a_seat_that_is_waiting():
    game = new_game("survive")
    with pytest.raises(ValueError, match="no decision"):
        bots.choose("easy", game.ruleset, game.view(2), {}, Random(0))
