"""Gradient descent for a `Network`, and a search for the few terms of `winning`."""

from collections.abc import Callable, Sequence

import numpy as np

from games.bots.learned.features.grid import Array
from games.bots.learned.network import ALL, OWN, Inputs, Layers, Network, summed
from games.bots.learned.winning import Race

DECAY = 0.02
AVERAGING = 0.01
"""How fast the network that plays follows the one that learns, which jitters."""
_LEAST_DEVIATION = 0.25


def new_network(
    of_row: int, of_seat: int, units: Sequence[int], rng: np.random.Generator
) -> Network:
    """It starts with no opinion of its own."""
    first, second = units
    shapes = [(of_row, first), (of_seat, first), (first, second), (of_seat, second)]
    shapes += [(first, second)] * 2
    weights = [rng.normal(0, (2 * shape[0]) ** -0.5, shape).astype(np.float32) for shape in shapes]
    return Network._make([*weights, np.zeros(second, np.float32)])


class Learner:
    """Adam with weight decay. It learns on inputs that are scaled to be like those of `sample`."""

    def __init__(self, network: Network, sample: Inputs) -> None:
        seats = sample.seats.reshape(-1, sample.seats.shape[2])[np.unique(sample.groups)]
        self._means = sample.rows.mean(0), seats.mean(0)
        self._scales = [1 / np.maximum(_LEAST_DEVIATION, x.std(0)) for x in (sample.rows, seats)]
        self._means[1][0], self._scales[1][0] = 0, 1  # The bias.
        self._parts = Network(*(part.copy() for part in network))
        self._averages = Network(*(part.copy() for part in network))
        self._slopes = [np.zeros_like(part) for part in network]
        self._squares = [np.zeros_like(part) for part in network]
        self._steps = 0

    @property
    def network(self) -> Network:
        """With the scaling worked into its weights."""
        (row_means, seat_means), (row_scales, seat_scales) = self._means, self._scales
        network = Network(*(part.copy() for part in self._averages))
        network.row_to_first[:] *= row_scales[:, None]
        for weights in (network.seat_to_first, network.seat_to_second):
            weights *= seat_scales[:, None]
            weights[0] -= seat_means @ weights
        network.seat_to_first[0] -= row_means @ network.row_to_first
        return network

    def learn(self, inputs: Inputs, blame: Callable[[Array], Array], rate: float) -> None:
        """Given the network's chances, `blame` gives the slope of the loss by their log-odds."""
        rows = (inputs.rows - self._means[0]) * self._scales[0]
        inputs = inputs._replace(rows=rows, seats=(inputs.seats - self._means[1]) * self._scales[1])
        layers = self._parts.layers(inputs)
        slopes = gradients(self._parts, inputs, layers, blame(layers.chances) / len(rows))
        self._steps += 1
        rate *= (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        following = max(AVERAGING, 5 / (4 + self._steps))
        for part, slope, mean, square, average in zip(
            self._parts, slopes, self._slopes, self._squares, self._averages, strict=True
        ):
            # The floors keep a dead unit's numbers from becoming subnormal, which is very slow.
            mean += 0.1 * (slope + 1e-19 - mean)
            square += 0.001 * (slope * slope + 1e-20 - square)
            part -= rate * (mean / (np.sqrt(square) + 1e-7) + DECAY * part)
            average += following * (part - average)


def gradients(network: Network, inputs: Inputs, layers: Layers, blame: Array) -> Network:
    """For each weight, the slope of a loss whose slope by the log-odds is `blame`."""
    positions, players, width = inputs.seats.shape
    seats = inputs.seats.reshape(-1, width)
    of_second = np.outer(blame, network.second_to_chance) * (layers.second > 0)
    of_seats = summed(of_second, inputs.groups, len(seats))
    of_tables = of_seats.reshape(positions, players, -1).sum(1)
    of_own = of_seats @ network.own_to_second.T
    of_own += ALL * (of_tables @ network.all_to_second.T).repeat(players, axis=0)
    of_first = of_second @ network.first_to_second.T
    of_first += (OWN * of_own)[inputs.groups]
    of_first *= layers.first > 0
    return Network(
        row_to_first=inputs.rows.T @ of_first,
        seat_to_first=seats.T @ summed(of_first, inputs.groups, len(seats)),
        first_to_second=layers.first.T @ of_second,
        seat_to_second=seats.T @ of_seats,
        own_to_second=layers.own.T @ of_seats,
        all_to_second=layers.all.T @ of_tables,
        second_to_chance=blame @ layers.second,
    )


def fit_terms(terms: Array, races: Sequence[tuple[Race, Array]]) -> Array:
    """Each race comes with every seat's share of the win. It moves one term at a time."""
    joined = []
    for players in sorted({len(won) for _race, won in races}):
        alike, wins = zip(*[each for each in races if len(each[1]) == players], strict=True)
        joined.append((Race(*map(np.hstack, zip(*alike, strict=True))), np.hstack(wins)))

    def loss(terms: Array) -> float:
        return -sum(float((won * np.log(race.chances(terms) + 1e-4)).sum()) for race, won in joined)

    least = loss(terms)
    for stride in (0.2, 0.1, 0.1, 0.03, 0.03):
        for step in np.vstack([np.eye(len(terms)), -np.eye(len(terms))]) * stride:
            is_sane = min((terms + step)[-2:]) > -0.8
            if is_sane and (tried := loss(terms + step)) < least - 1e-3:
                terms, least = terms + step, tried
    return terms
