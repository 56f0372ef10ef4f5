from functools import cache
from random import Random

import numpy as np
import pytest

from games.bots.learned.model import load, shipped
from games.bots.learned.network import Inputs, Network
from games.bots.training import lessons, playing
from games.bots.training.course import Course, Schedule
from games.bots.training.fitting import Learner, gradients, new_network
from games.engine import rulesets

SURVIVE = rulesets.named("survive")


def toy():
    """A network, and two positions of two seats with five explorers between them."""
    rng = np.random.default_rng(0)
    network = Network(*(rng.normal(size=part.shape) for part in new_network(3, 2, (4, 3), rng)))
    seats = rng.normal(3, 2, size=(2, 2, 2))
    seats[:, :, 0] = 1
    return network, Inputs(rng.normal(1, 3, size=(5, 3)), seats, np.array([0, 1, 0, 2, 3]), 0.5)


def test_the_gradients_are_the_slopes_of_the_loss():
    (network, inputs), targets = toy(), np.linspace(0, 1, 5)
    inputs = inputs._replace(rows=inputs.rows / 10, seats=inputs.seats / 10)

    def loss():
        chances = network(inputs)
        return -np.sum(targets * np.log(chances) + (1 - targets) * np.log(1 - chances))

    layers = network.layers(inputs)
    slopes = gradients(network, inputs, layers, layers.chances - targets)
    for part, slope in zip(network, slopes, strict=True):
        assert slope.any()
        for spot in np.ndindex(part.shape):
            before = loss()
            part[spot] += 1e-7
            assert (loss() - before) / 1e-7 == pytest.approx(slope[spot], abs=1e-4)


def test_what_is_learned_on_scaled_inputs_holds_for_plain_ones():
    (network, inputs), targets = toy(), np.linspace(0.1, 0.9, 5)
    learner = Learner(network, inputs)
    for _ in range(1500):
        learner.learn(inputs, lambda chances: chances - targets, rate=0.01)
    assert learner.network(inputs) == pytest.approx(targets, abs=0.02)


@cache
def game_of(name):
    return playing.play(rulesets.named(name), shipped(name), Random(1))


@pytest.mark.parametrize("name", rulesets.CURRENT)
def test_with_a_full_trace_each_target_is_the_explorers_fate_less_its_luck(name):
    rules, model, game = rulesets.named(name), shipped(name), game_of(name)
    _positions, _forecasts, luck = lessons.judge_game(rules, model, game)
    cases = lessons.lesson_of(rules, model, game, 1, Random(0)).cases
    names = lessons.everyone(game.end)
    first = next(n for n, moment in enumerate(game.moments) if moment.state.turn)
    # The first position has nobody on the board, and so no case.
    targets = dict(zip(game.moments[first].state.explorers, cases[first - 1].targets, strict=True))
    fates = [targets[each] + got for each, got in zip(names, luck.sum(0), strict=True)]
    assert fates == pytest.approx([float(each in game.end.safe) for each in names], abs=1e-4)
    assert abs(luck).max() > 0.1


def test_a_seed_gives_the_same_weights_again_and_they_survive_their_file(tmp_path):
    schedule = Schedule(games=3, first_games=2, steps=2)
    first, again = (list(Course(SURVIVE, schedule, seed=1))[-1].model for _ in range(2))
    assert first.safety.second_to_chance.any()
    first.save(tmp_path / "weights.npz")
    np.testing.assert_equal(load(tmp_path / "weights.npz"), again)
