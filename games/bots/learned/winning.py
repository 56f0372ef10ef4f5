"""From each explorer's chance of safety to each seat's chance of winning.

Seats win in proportion to `exp(expected score / spread)`. The spread shrinks as fates are settled
and values are known. Training fits the few numbers that say how fast.
"""

from typing import NamedTuple

import numpy as np

from games.bots.learned.features.compiling import compiled
from games.bots.learned.features.describing import Described
from games.bots.learned.features.grid import Array

FIRST_TERMS = np.array([-0.8, -1, 0, 0, 0, 0], np.float64)
PRIDE = 0.01
"""What an explorer's lead is worth beside the win, so that a decided game is still played well."""
_LEAST_SPREAD = 0.04


class Race(NamedTuple):
    """A row for each seat, and a column for each position. Scores are in average explorers."""

    expected: Array
    open_fates: Array
    """The variance of the score, if each explorer's fate were its own."""
    open_values: Array
    """The variance that comes of not knowing the values."""
    favoured: Array
    """How much room the seat has to save its better explorers, unknown to the viewer."""
    way_to_go: Array
    """The move points that are needed by those who will be saved."""
    playing: Array

    def scores(self, terms: Array) -> Array:
        scores: Array = self.expected + terms[2] * self.favoured
        return scores

    def spread(self, terms: Array) -> Array:
        players = len(self.expected)
        fates, values = self.open_fates.sum(0) / players, self.open_values.sum(0) / players
        variance = np.exp(terms[0]) * fates ** (1 + terms[4])
        variance += np.exp(terms[1]) * values ** (1 + terms[5])
        spread: Array = np.sqrt(_LEAST_SPREAD**2 + (players / 4) ** terms[3] * variance)
        return spread

    def chances(self, terms: Array, spread: Array | float | None = None) -> Array:
        odds = self.scores(terms) / (self.spread(terms) if spread is None else spread)
        odds = np.where(self.playing, odds, -np.inf)
        odds = np.exp(odds - odds.max(0))
        chances: Array = odds / odds.sum(0)
        return chances

    def worths(self, chances: Array) -> Array:
        """What each seat plays for."""
        leads = self.expected - self.expected.sum(0) / len(self.expected)
        worths: Array = chances + PRIDE * leads
        return worths


def race_of(described: Described, safety: Array) -> Race:
    """It also sets to 0 the safety of those who can no longer be saved."""
    players = described.inputs.seats.shape[1]
    return Race(*_totals(described.tables, described.explorers, described.needs, safety, players))


@compiled
def _totals(tables: Array, explorers: Array, needs: Array, safety: Array, players: int) -> Array:
    totals, start = np.zeros((6, players, len(tables))), 0
    expected, open_fates, open_values = totals[0], totals[1], totals[2]
    favoured, way_to_go, playing = totals[3], totals[4], totals[5]
    for n in range(len(tables)):
        table = tables[n]
        for row in range(start, start + table.count):
            seat, value = explorers[row].seat, explorers[row].value
            safety[row] *= table.playing[seat] * (1 - table.is_over)
            chance = safety[row]
            expected[seat, n] += chance * value
            open_fates[seat, n] += chance * (1 - chance) * value**2
            open_values[seat, n] += chance
            favoured[seat, n] += chance * (1 - chance) * table.doubts[seat]
            way_to_go[seat, n] += chance * needs[row]
        start += table.count
        for seat in range(players):
            saved = table.saved[seat] + open_values[seat, n]
            open_values[seat, n] = table.doubts[seat] * saved * max(0.0, 1 - saved / table.dealt)
            expected[seat, n] += table.banked[seat]
            playing[seat, n] = table.playing[seat]
    return totals
