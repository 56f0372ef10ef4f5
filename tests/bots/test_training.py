from random import Random

import numpy as np
import pytest

from games.bots.learned.model import load, shipped
from games.bots.learned.network import Network
from games.bots.training import playing
from games.bots.training.abreast import abreast
from games.bots.training.course import Course, Schedule
from games.bots.training.experience import Fates, Game
from games.bots.training.fitting import gradients
from games.engine import rulesets
from tests.bots.test_forecasts import TABLES, played

SURVIVE = rulesets.named("survive")


def test_the_gradients_are_the_slopes_of_the_loss():
    rng = np.random.default_rng(0)
    shapes = [(4, 3), (2, 4), (1, 2)]
    network = Network(
        tuple(rng.normal(size=shape) for shape in shapes),
        tuple(rng.normal(size=(units, 1)) for units, _inputs in shapes),
    )
    inputs, targets = rng.normal(size=(3, 20)), rng.random(20)

    def loss():
        chances = network(inputs)
        return -np.mean(targets * np.log(chances) + (1 - targets) * np.log(1 - chances))

    slopes = gradients(network, inputs, targets)
    for part, slope in zip([*network.weights, *network.biases], slopes, strict=True):
        for spot in np.ndindex(part.shape):
            before = loss()
            part[spot] += 1e-7
            assert (loss() - before) / 1e-7 == pytest.approx(slope[spot], abs=1e-4)


def test_with_a_full_trace_each_target_is_the_explorers_fate():
    rules, states, _actions = played(*TABLES[0])
    model = shipped(rules.name)
    fates = Fates([Game(rules, model, states, Random(0))], np.random.default_rng(0))
    saved = [name in states[-1].safe for state in states[:-1] for name in state.explorers]
    assert sorted(fates.targets(model.safety, trace=1)) == sorted(saved)


def test_games_played_abreast_each_get_their_own_answers():
    rules, states, _actions = played(*TABLES[0])
    model = shipped(rules.name)
    game = Game(rules, model, states, Random(0))

    def asking(*parts):
        return lambda model: [
            model.judge(game.states[part], game.beliefs[part]).race.expected for part in parts
        ]

    games = [asking(slice(60, 63), slice(90, 91)), asking(), asking(slice(120, 125))]
    for together, ask in zip(abreast(model, games), games, strict=True):
        for one, other in zip(together, ask(model), strict=True):
            assert one == pytest.approx(other, abs=1e-4)


def test_a_seed_gives_the_same_weights_again_and_they_survive_their_file(monkeypatch, tmp_path):
    monkeypatch.setattr(playing, "ABREAST", 1)
    monkeypatch.setattr(playing, "draw_table", lambda rules, rng: (2, []))
    schedule = Schedule(rounds=2, tables=1, first_tables=1, batches=5)
    first, again = (list(Course(SURVIVE, schedule, seed=1))[-1].model for _ in range(2))
    first.save(tmp_path / "weights.npz")
    np.testing.assert_equal(load(tmp_path / "weights.npz"), again)
