"""What lines of play are worth to one seat."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import exp, log
from random import Random
from typing import Any, NamedTuple

import numpy as np

from games.bots.learned import replies
from games.bots.learned.beliefs import Belief
from games.bots.learned.counsel import Counsel
from games.bots.learned.grid import Array
from games.bots.learned.lines import Ends, Line, Player
from games.bots.learned.model import Judgement, Model
from games.engine.pieces import Explorer
from games.engine.ruleset import Ruleset
from games.engine.state import State
from games.engine.survey import seats_after

PRIDE = 0.004
"""What an explorer's lead is worth beside the win, so that a decided game is still played well."""
HASTE = 0.003
"""What it costs, in explorers, to be a move point further from home. Idle rounds multiply it."""
EFFORT = 1e-6
"""What an action must gain to be worth making."""
LEAST_SPREAD = 0.2
TRUST = 0.5
"""How far the search of a rival's reply overrules the network."""


@dataclass(frozen=True, kw_only=True)
class Effort:
    """Every budget counts work, not time, so that a choice can be repeated."""

    beam: int
    """How many lines it follows through a move step."""
    second_tries: int
    """How many of the actions that a line passed over are tried again later in it."""
    sinks: int
    steers: int
    finalists: int
    """How many of the network's best move steps are put to `counsel`."""
    heed: float
    """How much `counsel` then counts, from 0 to 1."""
    replies: int = 0
    """To how many of the best lines it searches the next rival's reply."""
    whim: float = 0
    """The noise in its judgement, in log-odds of winning. Self-play explores by it."""


class Rated(NamedTuple):
    worth: float
    """What the search maximises: the chance of winning, with small nudges."""
    chance: float
    line: Line


class Rater:
    """`state` may be imagined: all that is read of its secrets is the viewer's own hand."""

    def __init__(
        self,
        rules: Ruleset[Any],
        model: Model,
        state: State,
        belief: Belief,
        effort: Effort,
        rng: Random,
    ) -> None:
        assert belief.viewer
        self._model, self.belief, self.effort, self._rng = model, belief, effort, rng
        self._seat = belief.viewer
        self._rules, self.start = rules, state
        self._agreement: float | None = None
        now = self.judge([state])
        # Held still, or a seat that is behind would put off a landing just to keep the game open.
        self._spread = max(LEAST_SPREAD, float(now.race.spread(model.terms)[0]))
        self._haste = HASTE * (1 + 3 * state.idle_turns / state.players)
        self.stakes = self._stakes_in(now)
        self.player = Player(rules, self._seat, self.stakes)

    @cached_property
    def counsel(self) -> Counsel:
        return Counsel(self._rules, self.start, self.belief, plans=self.effort.beam)

    def judge(self, states: Sequence[State]) -> Judgement:
        return self._model.judge(states, [self.belief] * len(states))

    def _stakes_in(self, now: Judgement) -> dict[Explorer, float]:
        threats = now.race.chances(self._model.terms, 2 * self._spread)[:, 0] + 1e-9
        threats[self._seat - 1] = 0
        weights = -threats / threats.sum()
        weights[self._seat - 1] = 1
        stakes = (weights[now.seats] * (now.safety[:, 0] + 0.03)).tolist()
        values = self.belief.values
        return {
            name: each * values.get(name, 1) for name, each in zip(now.names, stakes, strict=True)
        }

    def _expect(self, cases: list[Ends]) -> Array:
        """For each case, each seat's chance of winning, and then its worth to this seat."""
        judged = self.judge([state for ends in cases for _chance, state in ends])
        race, terms, own = judged.race, self._model.terms, self._seat - 1
        chances, scores = race.chances(terms, self._spread), race.scores(terms)
        delay = self._haste * (judged.need * judged.safety)[judged.seats == own].sum(0)
        lead = scores[own] - scores.mean(0) - delay
        worth = chances[own] * (1 - (1 - chances[own]) * delay / self._spread) + PRIDE * lead
        weighted = np.vstack([chances, worth]) * [chance for ends in cases for chance, _ in ends]
        starts = np.cumsum([0, *map(len, cases[:-1])])
        expected: Array = np.add.reduceat(weighted, starts, axis=1)
        return expected

    def rate(self, lines: Sequence[Line]) -> list[Rated]:
        """The best first."""
        expected = self._expect([line.ends or [(1, line.state)] for line in lines])
        chances, worths = expected[self._seat - 1], expected[-1]
        if whim := self.effort.whim:
            noise = np.array([self._rng.random() - 0.5 for _ in lines])
            worths += whim * noise * (chances * (1 - chances) + PRIDE)
        worths -= [EFFORT * len(line.actions) for line in lines]
        return best_first(list(map(Rated, worths.tolist(), chances.tolist(), lines)))

    def counselled(self, options: list[Rated]) -> list[Rated]:
        """Move steps, by the log-odds that the network and `counsel` give them together."""
        heed = self.effort.heed
        own = [_log_odds(each.chance) for each in options]
        advised = [self.counsel.worth(each.line) / self._spread for each in options]
        blends = [(1 - heed) * one + heed * other for one, other in zip(own, advised, strict=True)]
        if self._agreement is None:
            # Counsel only compares lines. The first best line keeps the network's own chance.
            self._agreement = own[blends.index(max(blends))] - max(blends)
        rated = []
        for (worth, chance, line), one, blend in zip(options, own, blends, strict=True):
            shift = blend + self._agreement - one
            blended = 1 / (1 + exp(-one - shift))
            rated.append(
                Rated(worth + blended - chance + PRIDE * shift * self._spread, blended, line)
            )
        return best_first(rated)

    def answered(self, options: Sequence[Rated]) -> list[Rated]:
        """The same options in the same order, corrected by the next rival's reply to each."""
        ends = [max(each.line.ends or [], key=lambda end: end[0])[1] for each in options]
        rivals = seats_after(ends[0], self._seat)
        surprises = replies.surprises(self.player, ends, rivals[0], self._expect)
        return [
            Rated(worth + TRUST * surprise[-1], chance + TRUST * surprise[self._seat - 1], line)
            for (worth, chance, line), surprise in zip(options, surprises, strict=True)
        ]


def _log_odds(chance: float) -> float:
    return log((chance + 1e-12) / (1 - min(1, chance) + 1e-12))


def best_first(options: list[Rated]) -> list[Rated]:
    return sorted(options, key=lambda rated: rated.worth, reverse=True)
