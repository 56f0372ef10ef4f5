"""What lines of play are worth to one seat."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from operator import itemgetter
from random import Random
from typing import Any, NamedTuple

import numpy as np
from msgspec.structs import replace

from games.bots.learned import gambles
from games.bots.learned.beliefs import Belief
from games.bots.learned.features.grid import Array
from games.bots.learned.features.packing import Packer
from games.bots.learned.lines import Line, Player
from games.bots.learned.model import Judgement, Model
from games.bots.learned.winning import PRIDE
from games.engine import turns
from games.engine.pieces import Explorer, owner
from games.engine.ruleset import Ruleset
from games.engine.state import State, Step
from games.engine.survey import seats_after

HASTE = 0.002
"""What it costs, in explorers, to be a move point further from home. Idle rounds multiply it."""
EFFORT = 1e-6
"""What an action must gain to be worth making."""
LEAST_SPREAD = 0.3
DIVES = 3


@dataclass(frozen=True, kw_only=True)
class Effort:
    """Every budget counts work, not time, so that a choice can be repeated."""

    beam: int
    """How many lines it follows through a move step."""
    second_tries: int
    """How many of the actions that a line passed over are tried again later in it."""
    sinks: int
    steers: int
    placings: int
    long_shots: int
    """How many actions it also tries, of those that a glance would pass over."""
    finalists: int = 0
    """From how many of the best lines it searches on, to its own sinking and its rivals' rolls."""
    trust: float = 0
    """How far that search overrules the network, from 0 to 1."""
    whim: float = 0
    """The noise in its judgement, in explorers. Self-play explores by it."""


class Rated(NamedTuple):
    worth: float
    """What the search maximises: the chance of winning, with small nudges."""
    chance: float
    line: Line


class Rater:
    """For the seat that decides in `state`. It reads only the secrets that the belief holds."""

    def __init__(
        self,
        rules: Ruleset[Any],
        model: Model,
        state: State,
        belief: Belief,
        effort: Effort,
        rng: Random,
    ) -> None:
        self._rules, self._model, self.belief, self.effort = rules, model, belief, effort
        self.rng, self._seat, self._players = rng, state.seat, state.players
        self._pack = Packer(state, belief)
        now = self.judge([state])
        # Held still, or a seat that is behind would put off a landing just to keep the game open.
        self._spread = max(LEAST_SPREAD, float(now.race.spread(model.terms)[0]))
        self._haste = HASTE * (1 + 3 * state.idle_turns / state.players)
        self.stakes = self._stakes_in(state, now)
        self.player = Player(rules, belief.viewer, self.stakes)

    def judge(self, states: Sequence[State]) -> Judgement:
        return self._model.judge(list(map(self._pack, states)), self._players)

    def _stakes_in(self, state: State, now: Judgement) -> dict[Explorer, float]:
        threats = now.race.chances(self._model.terms, 2 * self._spread)[:, 0] + 1e-9
        threats[self._seat - 1] = 0
        weights = (-threats / threats.sum()).tolist()
        weights[self._seat - 1] = 1
        values, players = self.belief.values, self._players
        return {
            name: weights[owner(name, players) - 1] * (chance + 0.03) * values[name]
            for name, chance in zip(state.explorers, now.safety.tolist(), strict=True)
        }

    def _weigh(self, states: Sequence[State]) -> tuple[Array, Array]:
        """This seat's chance of winning in each position, and each one's worth to every seat."""
        race, own = self.judge(states).race, self._seat - 1
        chances = race.chances(self._model.terms, self._spread)
        worths = race.worths(chances)
        worths[own] -= self._haste * race.way_to_go[own] * self._slope(chances[own])
        return chances[own], worths

    def _slope(self, chances: Array) -> Array:
        """What one more explorer would be worth."""
        slope: Array = chances * (1 - chances) / self._spread + PRIDE
        return slope

    def rate(self, lines: Sequence[Line]) -> list[Rated]:
        """The best first."""
        cases = [line.ends or [(1, line.state)] for line in lines]
        chances, all_worths = self._weigh([state for ends in cases for _odds, state in ends])
        worths = all_worths[self._seat - 1]
        if len(worths) > len(lines):
            odds = np.array([odds for ends in cases for odds, _state in ends])
            starts = list(accumulate(map(len, cases[:-1]), initial=0))
            chances, worths = (np.add.reduceat(each * odds, starts) for each in (chances, worths))
        if whim := self.effort.whim:
            noise = np.array([self.rng.expovariate(1 / whim) for _ in lines])
            worths += noise * self._slope(chances)
        return best_first(
            [
                Rated(worth - EFFORT * len(line.actions), chance, line)
                for worth, chance, line in zip(
                    worths.tolist(), chances.tolist(), lines, strict=True
                )
            ]
        )

    def replies_to(self, state: State) -> float:
        """What the rivals' coming rolls are worth to this seat, beyond what the network expects.

        It already allows for what a roll usually does, so only the difference is news.
        """
        news = 0.0
        for rival in seats_after(state, self._seat):
            rolling = replace(turns.begin_turn(state, rival, []), step=Step.ROLL)
            gamble = gambles.of_roll(self._rules, rolling, self.belief, DIVES)
            _chances, worths = self._weigh([*gamble.ends, rolling])
            shares = gamble.on_average(worths[rival - 1].tolist())
            news += float(worths[self._seat - 1] @ [*shares, -1])
        return news


def best_first(options: list[Rated]) -> list[Rated]:
    return sorted(options, key=itemgetter(0), reverse=True)
