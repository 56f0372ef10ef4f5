"""A small neural network that gives a chance. `games.bots.training` fits it."""

from typing import NamedTuple

import numpy as np

from games.bots.learned.grid import Array


class Network(NamedTuple):
    weights: tuple[Array, ...]
    """For each layer, a row for each of its units."""
    biases: tuple[Array, ...]

    def layers(self, inputs: Array) -> list[Array]:
        """The inputs, and then what each layer makes of them. Each column is one case."""
        layers = [inputs]
        for weights, biases in zip(self.weights, self.biases, strict=True):
            if len(layers) > 1:
                np.maximum(layers[-1], 0, out=layers[-1])
            layers.append(weights @ layers[-1])
            layers[-1] += biases
        return layers

    def __call__(self, inputs: Array) -> Array:
        return as_chance(self.layers(inputs)[-1][0])


def as_chance(log_odds: Array) -> Array:
    chance: Array = 1 / (1 + np.exp(-np.maximum(log_odds, -30)))
    return chance
