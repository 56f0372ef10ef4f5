"""A small neural network that gives a chance for each explorer. `games.bots.training` fits it.

Its first layer reads each explorer with its seat. The second also reads the sum of the first over
that seat and over the table, and so learns what the explorers mean for each other.
"""

from typing import NamedTuple

import numpy as np

from games.bots.learned.features.compiling import compiled
from games.bots.learned.features.grid import Array

OWN, ALL = np.float32(0.2), np.float32(0.3)
"""They keep the sums as small as the other inputs."""


class Inputs(NamedTuple):
    rows: Array
    """A row for each explorer of each position."""
    seats: Array
    """For each position, a row for each seat. The first number is 1, to serve as a bias."""
    groups: Array
    """Which of all those seats each explorer belongs to."""
    prior: Array | float
    """The log-odds to which the network adds its own."""


class Layers(NamedTuple):
    first: Array
    own: Array
    all: Array
    second: Array
    chances: Array


class Network(NamedTuple):
    """Each matrix has a row for each of its inputs."""

    row_to_first: Array
    seat_to_first: Array
    first_to_second: Array
    seat_to_second: Array
    own_to_second: Array
    all_to_second: Array
    second_to_chance: Array

    def layers(self, inputs: Inputs) -> Layers:
        positions, players, width = inputs.seats.shape
        seats = inputs.seats.reshape(-1, width)
        first = inputs.rows @ self.row_to_first
        _rectify(first, seats @ self.seat_to_first, inputs.groups)
        own = OWN * summed(first, inputs.groups, len(seats))
        all = ALL * own.reshape(positions, players, -1).sum(1)
        shared = seats @ self.seat_to_second + own @ self.own_to_second
        shared += (all @ self.all_to_second).repeat(players, axis=0)
        second = first @ self.first_to_second
        _rectify(second, shared, inputs.groups)
        log_odds = second @ self.second_to_chance + inputs.prior
        return Layers(first, own, all, second, 1 / (1 + np.exp(-np.maximum(log_odds, -30))))

    def __call__(self, inputs: Inputs) -> Array:
        return self.layers(inputs).chances


@compiled
def _rectify(rows: Array, shared: Array, groups: Array) -> None:
    """Adds to each row what its group shares, and cuts off what is below 0."""
    for n in range(len(rows)):
        row, added = rows[n], shared[groups[n]]
        for unit in range(len(row)):
            row[unit] = max(np.float32(0), row[unit] + added[unit])


@compiled
def summed(rows: Array, groups: Array, count: int) -> Array:
    sums = np.zeros((count, rows.shape[1]), rows.dtype)
    for n in range(len(rows)):
        row, total = rows[n], sums[groups[n]]
        for unit in range(len(row)):
            total[unit] += row[unit]
    return sums
