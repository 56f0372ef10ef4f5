"""What a round of games has to teach: every explorer in every position, and what became of it."""

from collections.abc import Sequence
from random import Random
from typing import Any

import numpy as np

from games.bots.learned.batch import Batch
from games.bots.learned.beliefs import TOP_VALUE, Belief, believe, clues, everyone, values_in
from games.bots.learned.features import Features
from games.bots.learned.forecasts import all_known
from games.bots.learned.grid import Array
from games.bots.learned.model import Model
from games.bots.learned.network import Network
from games.bots.learned.winning import Race
from games.engine.ruleset import Ruleset
from games.engine.state import State

_SAMPLING = 7
"""Values and wins are learned from one position in so many, since neighbours teach the same."""


class Game:
    """One game as one seat saw it, or with everything face up."""

    def __init__(self, rules: Ruleset[Any], model: Model, states: list[State], rng: Random) -> None:
        *self.states, self.end = states
        viewer = rng.choice([None, rng.choice(self.end.seats)])

        def belief(state: State) -> Belief:
            if viewer is None:
                return all_known(rules, model, state)
            return believe(model.guesser, state.box, state, viewer, rules.memory(state, viewer))

        self.beliefs = [belief(self.states[0])]
        for before, state in zip(self.states, self.states[1:], strict=False):
            is_same_turn = before.turn == state.turn > 0
            self.beliefs.append(self.beliefs[-1] if is_same_turn else belief(state))
        self.values = {n: v for s in self.end.seats for n, v in rules.memory(self.end, s).items()}

    def race(self, model: Model) -> tuple[Race, Array]:
        """How the race stood in some positions, and each seat's share of the win."""
        assert self.end.result
        some = [n for n, state in enumerate(self.states) if state.turn][::_SAMPLING]
        race = model.judge([self.states[n] for n in some], [self.beliefs[n] for n in some]).race
        winners = self.end.result.winners
        won = np.array([[(seat in winners) / len(winners)] for seat in self.end.seats])
        return race, won.repeat(len(some), axis=1)

    def guesses(self) -> list[tuple[Array, Array]]:
        """The clues to each value in some positions, and the values."""
        if len(set(values_in(self.end.box, self.end.players))) == 1:
            return []
        return [
            (clues(state.box, state, names), np.array([self.values[n] for n in names]) / TOP_VALUE)
            for state in self.states[::_SAMPLING]
            if (names := everyone(state))
        ]


def races(model: Model, games: Sequence[Game]) -> list[tuple[Race, Array]]:
    """Joined into one for each number of players."""
    joined = []
    for players in sorted({game.end.players for game in games}):
        each, won = zip(*[g.race(model) for g in games if g.end.players == players], strict=True)
        joined.append((Race(*map(np.hstack, zip(*each, strict=True))), np.hstack(won)))
    return joined


class Fates:
    """The features of a round's explorers, shuffled, with what is needed to put them in order."""

    def __init__(self, games: Sequence[Game], rng: np.random.Generator) -> None:
        batches = [Batch(game.states, game.beliefs) for game in games]
        longest = max(batch.size for batch in batches)
        self._in_play = np.vstack(
            [np.pad(b.in_play, [(0, 0), (0, longest - b.size)]) for b in batches]
        )
        self._saved = np.array(
            [name in g.end.safe for g, b in zip(games, batches, strict=True) for name in b.names],
            np.float32,
        )
        inputs = np.vstack([Features(batch).rows.T[batch.in_play.ravel()] for batch in batches])
        order = rng.permutation(len(inputs))
        self.inputs = inputs[order]
        self._spots = np.flatnonzero(self._in_play)[order]

    def targets(self, network: Network, trace: float) -> Array:
        """TD(λ): each forecast, and then the fate, counts `trace` times the one before."""
        forecasts = np.repeat(self._saved[:, None], self._in_play.shape[1], axis=1)
        parts = np.array_split(self.inputs, len(self.inputs) // 2048 + 1)
        forecasts.ravel()[self._spots] = np.concatenate([network(part.T) for part in parts])
        targets, later = np.empty_like(forecasts), self._saved
        for moment in reversed(range(forecasts.shape[1])):
            targets[:, moment] = later
            later = trace * later + (1 - trace) * forecasts[:, moment]
        found: Array = targets.ravel()[self._spots]
        return found

    def error(self, network: Network) -> float:
        """The Brier score of its forecasts, on a sample."""
        saved = self._saved[self._spots[:20_000] // self._in_play.shape[1]]
        return float(np.mean((network(self.inputs[:20_000].T) - saved) ** 2))
