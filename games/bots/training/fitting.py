"""Gradient descent for a `Network`, and a search for the few terms of `winning`."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from games.bots.learned.grid import Array
from games.bots.learned.network import Network, as_chance
from games.bots.learned.winning import Race

DECAY = 0.1
AVERAGING = 0.004
"""How fast the network that plays follows the one that learns, which jitters."""


class Learner:
    """Adam with weight decay, on the cross-entropy."""

    def __init__(self, sizes: Sequence[int], rng: np.random.Generator) -> None:
        shapes = [(units, inputs) for inputs, units in pairwise(sizes)]
        weights = [rng.normal(0, shape[1] ** -0.5, shape).astype(np.float32) for shape in shapes]
        biases = [np.zeros((units, 1), np.float32) for units, _inputs in shapes]
        self._network = Network(tuple(weights), tuple(biases))
        self._parts = [*weights, *biases]
        self._means = [np.zeros_like(part) for part in self._parts]
        self._squares = [np.zeros_like(part) for part in self._parts]
        self._averages = [part.copy() for part in self._parts]
        self._steps = 0

    @property
    def network(self) -> Network:
        parts, layers = [part.copy() for part in self._averages], len(self._network.weights)
        return Network(tuple(parts[:layers]), tuple(parts[layers:]))

    def learn(self, inputs: Array, targets: Array, rate: float) -> None:
        self._steps += 1
        rate *= (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        following = max(AVERAGING, 5 / (4 + self._steps))
        slopes = gradients(self._network, inputs, targets)
        for part, slope, mean, square, average in zip(
            self._parts, slopes, self._means, self._squares, self._averages, strict=True
        ):
            mean += 0.1 * (slope - mean)
            # The floor keeps a dead unit's numbers from becoming subnormal, which is very slow.
            square += 0.001 * (slope * slope + 1e-20 - square)
            mean += 1e-20
            part -= rate * (mean / (np.sqrt(square) + 1e-7) + DECAY * part)
            average += following * (part - average)


def gradients(network: Network, inputs: Array, targets: Array) -> list[Array]:
    """Of the mean cross-entropy: for each layer's weights, and then for each layer's biases."""
    *layers, log_odds = network.layers(inputs)
    blame = (as_chance(log_odds) - targets) / len(targets)
    weights, biases = [], []
    for depth in reversed(range(len(layers))):
        weights.append(blame @ layers[depth].T)
        biases.append(blame.sum(1, keepdims=True))
        if depth:
            blame = np.dot(network.weights[depth].T, blame)
            blame *= layers[depth] > 0
    return [*reversed(weights), *reversed(biases)]


def fit_terms(terms: Array, races: Sequence[tuple[Race, Array]]) -> Array:
    """Each race comes with every seat's share of the win. It moves one term at a time."""

    def loss(terms: Array) -> float:
        return -sum(float((won * np.log(race.chances(terms) + 1e-4)).sum()) for race, won in races)

    least = loss(terms)
    for stride in (0.3, 0.1, 0.1, 0.03, 0.03):
        for step in np.vstack([np.eye(len(terms)), -np.eye(len(terms))]) * stride:
            if (tried := loss(terms + step)) < least - 1e-3:
                terms, least = terms + step, tried
    return terms
