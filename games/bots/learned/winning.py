"""From each explorer's chance of safety to each seat's chance of winning.

Seats win in proportion to `exp(expected score / spread)`. The spread shrinks as fates are settled
and values are known. Training fits the few numbers that say how fast.
"""

from typing import NamedTuple

import numpy as np

from games.bots.learned.batch import HAND_TILES, Batch
from games.bots.learned.grid import Array

FIRST_TERMS = np.array([-0.5, -0.5, 0, 0, 0], np.float64)
_LEAST_SPREAD = 0.04
_SUMMONS = 0.1
"""What a tile that summons a creature is worth while there is time to find it a use."""


class Race(NamedTuple):
    """A row for each seat, and a column for each position. Scores are in average explorers."""

    expected: Array
    open_fates: Array
    """The variance of the score, if each explorer's fate were its own."""
    open_values: Array
    """The variance that comes of not knowing the values."""
    favoured: Array
    """How much room the seat has to save its better explorers, unknown to the viewer."""
    playing: Array

    def scores(self, terms: Array) -> Array:
        scores: Array = self.expected + terms[2] * self.favoured
        return scores

    def spread(self, terms: Array) -> Array:
        fates, values = self.open_fates.mean(0), self.open_values.mean(0)
        crowd = (len(self.expected) / 4) ** terms[3]
        variance = np.exp(terms[0]) * fates ** (1 + terms[4]) + np.exp(terms[1]) * values
        spread: Array = np.sqrt(_LEAST_SPREAD**2 + crowd * variance)
        return spread

    def chances(self, terms: Array, spread: Array | float | None = None) -> Array:
        odds = self.scores(terms) / (self.spread(terms) if spread is None else spread)
        odds = np.where(self.playing, odds, -np.inf)
        odds = np.exp(odds - odds.max(0))
        chances: Array = odds / odds.sum(0)
        return chances


def race_of(batch: Batch, safety: Array, time_left: Array) -> Race:
    owns, values, open_fate = batch.owns, batch.values, safety * (1 - safety)
    saved = batch.saved + owns @ safety
    in_hand = (
        _SUMMONS * batch.hands[HAND_TILES.index("summonses")] * time_left * (1 - batch.is_over)
    )
    return Race(
        expected=(batch.banked + owns @ (safety * values) + in_hand).astype(np.float64),
        open_fates=owns @ (open_fate * values**2),
        open_values=batch.doubts * saved * np.maximum(0, 1 - saved / batch.heads),
        favoured=batch.doubts * (owns @ open_fate),
        playing=batch.playing,
    )
