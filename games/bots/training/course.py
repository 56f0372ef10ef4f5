"""Rounds of play and of learning. The first learns from `normal` bots, the rest from self-play."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

import numpy as np

from games.bots.learned.batch import Batch
from games.bots.learned.beliefs import CLUES, Belief, everyone
from games.bots.learned.features import Features
from games.bots.learned.model import Model
from games.bots.learned.winning import FIRST_TERMS
from games.bots.training import playing
from games.bots.training.experience import Fates, Game, races
from games.bots.training.fitting import Learner, fit_terms
from games.engine.chance import Chance
from games.engine.ruleset import Ruleset

BATCH = 1024
FIRST_SWEEPS = 8
"""The first targets lean on a network that knows nothing, so they are worked out several times."""


@dataclass(frozen=True, kw_only=True)
class Schedule:
    rounds: int = 24
    tables: int = 2
    """In each round. Each has its own players and options, and `playing.ABREAST` games."""
    first_tables: int = 4
    memory: float = 0.9
    """The share of the rounds so far that is learned from. The earliest were played worst."""
    hidden: tuple[int, ...] = (64, 32)
    batches: int = 900
    """In each round."""
    rates: tuple[float, float] = (0.003, 0.001)
    """At first, and from the round `settled` on."""
    traces: tuple[float, float] = (0.96, 0.88)
    """Likewise, the λ of TD(λ) from one position to the next. A turn has about five."""
    settled: int = 16


class Round(NamedTuple):
    model: Model
    error: float
    """The Brier score for safety on this round's games, before they were learned from."""
    saved: float
    """The share of explorers that were saved in them."""


class Course:
    def __init__(self, rules: Ruleset[Any], schedule: Schedule, seed: int) -> None:
        self._rules, self._schedule = rules, schedule
        self._rng = Random(f"{rules.name} {seed}")
        self._shuffler = np.random.default_rng(self._rng.getrandbits(64))
        names = _feature_names(rules)
        self._safety = Learner([len(names), *schedule.hidden, 1], self._shuffler)
        self._guesser = Learner([CLUES, 16, 1], self._shuffler)
        self._model = Model(names, self._safety.network, self._guesser.network, FIRST_TERMS)
        self._fates: deque[Fates] = deque()
        self._games: deque[list[Game]] = deque()

    def __iter__(self) -> Iterator[Round]:
        schedule = self._schedule
        for number in range(schedule.rounds):
            rate, trace = (
                float(np.interp(number, (0, schedule.settled), ends))
                for ends in (schedule.rates, schedule.traces)
            )
            games = self._play(is_first=number == 0)
            self._remember(games, most=max(12, round(schedule.memory * number)))
            error = self._fates[-1].error(self._model.safety)
            for _ in range(1 if number else FIRST_SWEEPS):
                self._learn_safety(rate, trace)
            self._learn_values(games, rate)
            if number % 12 == 8 or number == schedule.rounds - 1:
                self._learn_winning()
            saved = sum(len(game.end.safe) for game in games)
            yield Round(self._model, error, saved / sum(len(everyone(game.end)) for game in games))

    def _play(self, *, is_first: bool) -> list[Game]:
        rules, model, rng = self._rules, self._model, self._rng
        return [
            Game(rules, model, states, rng)
            for _ in range(self._schedule.first_tables if is_first else self._schedule.tables)
            for states in playing.at_one_table(rules, None if is_first else model, rng)
        ]

    def _remember(self, games: list[Game], most: int) -> None:
        self._games.append(games)
        self._fates.append(Fates(games, self._shuffler))
        if len(self._games) > most:
            self._games.popleft()
            self._fates.popleft()

    def _learn_winning(self) -> None:
        games = [game for games in self._games for game in games]
        terms = fit_terms(self._model.terms, races(self._model, games))
        self._model = self._model._replace(terms=terms)

    def _learn_safety(self, rate: float, trace: float) -> None:
        lessons = [
            (fates.inputs, fates.targets(self._model.safety, trace)) for fates in self._fates
        ]
        # While there are few games, more passes would only learn them by heart.
        sizes = [len(targets) for _inputs, targets in lessons]
        for _ in range(min(self._schedule.batches, 2 * sum(sizes) // BATCH)):
            [(inputs, targets)] = self._rng.choices(lessons, sizes)
            start = self._rng.randrange(max(1, len(targets) - BATCH))
            self._safety.learn(
                inputs[start : start + BATCH].T, targets[start : start + BATCH], rate
            )
        self._model = self._model._replace(safety=self._safety.network)

    def _learn_values(self, games: list[Game], rate: float) -> None:
        if guesses := [guess for game in games for guess in game.guesses()]:
            clues, values = (
                np.hstack(part, dtype=np.float32) for part in zip(*guesses, strict=True)
            )
            for some in self._shuffler.integers(len(values), size=(200, 256)):
                self._guesser.learn(clues[:, some], values[some], 2 * rate)
            self._model = self._model._replace(guesser=self._guesser.network)


def _feature_names(rules: Ruleset[Any]) -> tuple[str, ...]:
    state = rules.start(2, (), Chance.repeatable(rules).layout())
    return Features(Batch([state], [Belief(None, {}, (0, 0))])).names
