"""Self-play from nothing: a game, a few steps of learning from the latest games, and another."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np

from games.bots.learned.beliefs import CLUES, SEAT_CLUES, everyone
from games.bots.learned.features.describing import ROW, SEAT, Described, describe
from games.bots.learned.features.grid import Array
from games.bots.learned.model import Model
from games.bots.learned.network import Inputs
from games.bots.learned.winning import FIRST_TERMS, Race
from games.bots.training.fitting import Learner, fit_terms, new_network
from games.bots.training.lessons import Case, Lesson, lesson_of
from games.bots.training.playing import play
from games.engine.ruleset import Ruleset

TOGETHER = 0.25
"""How much a seat's whole score counts beside each explorer's fate. It is the less noisy, since a
move that is spent on one explorer is taken from another."""


@dataclass(frozen=True, kw_only=True)
class Schedule:
    """A tuple gives a number's value at each of the `stages` of the course."""

    games: int = 9000
    round: int = 500
    """After so many games the terms of `winning` are fitted, and the weights are written."""
    first_games: int = 24
    """Played before anything is learned, to see how large each input is."""
    units: tuple[int, int] = (128, 64)
    batch: int = 64
    steps: int = 8
    """After each game."""
    stages: tuple[float, ...] = (0, 0.1, 0.6, 1)
    rates: tuple[float, ...] = (0.002, 0.0015, 0.0006, 0.0001)
    traces: tuple[float, ...] = (0.97, 0.93, 0.9, 0.9)
    """The λ of TD(λ), from one position to the next. A turn has about five."""
    memories: tuple[float, ...] = (50, 250, 600, 1200)
    """How many of the latest games are learned from."""


class Round(NamedTuple):
    model: Model
    games: int
    """So far."""
    error: float
    """The Brier score for safety on this round's games, before they were learned from."""
    saved: float
    """The share of explorers that were saved in them."""


class Course:
    def __init__(self, rules: Ruleset[Any], schedule: Schedule, seed: int) -> None:
        self._rules, self._schedule = rules, schedule
        self._rng = Random(f"{rules.name} {seed}")
        drawing = np.random.default_rng(self._rng.getrandbits(64))
        self._model = Model(
            new_network(ROW.itemsize // 4, SEAT.itemsize // 4, schedule.units, drawing),
            new_network(CLUES, SEAT_CLUES, (24, 16), drawing),
            FIRST_TERMS,
        )
        self._safety: Learner | None = None
        self._guesser: Learner | None = None
        self._cases: deque[list[Case]] = deque()
        self._races: deque[tuple[Race, Array]] = deque(maxlen=4 * schedule.round)

    def __iter__(self) -> Iterator[Round]:
        schedule, errors, saved = self._schedule, [], []
        for number in range(1, schedule.games + 1):
            rate, trace, memory = (
                float(np.interp(number / schedule.games, schedule.stages, values))
                for values in (schedule.rates, schedule.traces, schedule.memories)
            )
            game = play(self._rules, self._model, self._rng)
            lesson = lesson_of(self._rules, self._model, game, trace, self._rng)
            self._remember(lesson, memory)
            errors.append(lesson.error)
            saved.append(len(game.end.safe) / len(everyone(game.end)))
            if number >= schedule.first_games:
                self._learn_safety(rate)
                if lesson.guesses:
                    self._learn_values(*lesson.guesses, rate)
            if number % schedule.round == 0 or number == schedule.games:
                self._model = self._model._replace(terms=fit_terms(self._model.terms, self._races))
                yield Round(self._model, number, fmean(errors), fmean(saved))
                errors, saved = [], []

    def _remember(self, lesson: Lesson, most: float) -> None:
        self._cases.append(lesson.cases)
        self._races.append((lesson.race, lesson.won))
        if len(self._cases) > most:
            self._cases.popleft()

    def _batch(self, size: int) -> tuple[Described, Array]:
        cases = list(map(self._rng.choice, self._rng.choices(self._cases, k=size)))
        positions, targets = zip(*cases, strict=True)
        return describe(positions, self._rules.player_counts[-1]), np.concatenate(targets)

    def _learn_safety(self, rate: float) -> None:
        self._safety = self._safety or Learner(self._model.safety, self._batch(2000)[0].inputs)
        for _ in range(self._schedule.steps):
            described, targets = self._batch(self._schedule.batch)
            self._safety.learn(described.inputs, _blame_for(described, targets), rate)
        self._model = self._model._replace(safety=self._safety.network)

    def _learn_values(self, clues: Inputs, values: Array, rate: float) -> None:
        self._guesser = self._guesser or Learner(self._model.guesser, clues)
        self._guesser.learn(clues, lambda guesses: guesses - values, 2 * rate)
        self._model = self._model._replace(guesser=self._guesser.network)


def _blame_for(described: Described, targets: Array) -> Callable[[Array], Array]:
    values, groups = described.explorers["value"], described.inputs.groups

    def blame(chances: Array) -> Array:
        misses = chances - targets
        of_seats = np.bincount(groups, misses * values).astype(np.float32)[groups]
        found: Array = misses * (1 + values) / 2 + TOGETHER * of_seats * values * 4 * chances * (
            1 - chances
        )
        return found

    return blame
