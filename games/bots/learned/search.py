"""Finds the best ways to finish the step in hand, as one seat sees the table."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Any, NamedTuple

import numpy as np

from games.bots.learned import replies, shortlists
from games.bots.learned.beliefs import Belief
from games.bots.learned.grid import CELL, Array
from games.bots.learned.lines import Ends, Line, Player
from games.bots.learned.model import Judgement, Model
from games.engine.actions import Action, Play, Steer
from games.engine.effects import Summons
from games.engine.pieces import Explorer
from games.engine.ruleset import Ruleset
from games.engine.state import State, Step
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
    replies: int = 0
    """To how many of the best lines it searches the next rival's reply."""
    whim: float = 0
    """The noise in its judgement, in log-odds of winning. Self-play explores by it."""


class Rated(NamedTuple):
    worth: float
    """What the search maximises: the chance of winning, with small nudges."""
    chance: float
    line: Line


class Search:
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
        self._model, self._belief, self._effort, self._rng = model, belief, effort, rng
        self._seat = belief.viewer
        now = self.judge([state])
        # Held still, or a seat that is behind would put off a landing just to keep the game open.
        self._spread = max(LEAST_SPREAD, float(now.race.spread(model.terms)[0]))
        self._haste = HASTE * (1 + 3 * state.idle_turns / state.players)
        self._stakes = self._stakes_in(now)
        self.player = Player(rules, self._seat, self._stakes)

    def judge(self, states: Sequence[State]) -> Judgement:
        return self._model.judge(states, [self._belief] * len(states))

    def _stakes_in(self, now: Judgement) -> dict[Explorer, float]:
        threats = now.race.chances(self._model.terms, 2 * self._spread)[:, 0] + 1e-9
        threats[self._seat - 1] = 0
        weights = -threats / threats.sum()
        weights[self._seat - 1] = 1
        stakes = (weights[now.seats] * (now.safety[:, 0] + 0.03)).tolist()
        values = self._belief.values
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
        if whim := self._effort.whim:
            noise = np.array([self._rng.random() - 0.5 for _ in lines])
            worths += whim * noise * (chances * (1 - chances) + PRIDE)
        worths -= [EFFORT * len(line.actions) for line in lines]
        return _best_first(list(map(Rated, worths.tolist(), chances.tolist(), lines)))

    def finishes(self, line: Line) -> list[Rated]:
        """The best ways found to close a line, the best first."""
        state = line.state
        if line.ends:
            return self.rate([line])
        if state.step is Step.RIDE:
            return self._beam(self._beam(line)[0].line)
        if state.step is Step.MOVE:
            return self._opened(line)
        if state.step is Step.CREATURE:
            return self.rate([self.player.stopped(each) for each in self._steered(line)])
        if state.step is Step.SINK:
            sinks = shortlists.sinks(state, self.player.choices(state), self._stakes)
            return self.rate(self.player.sinkings(state, sinks[: self._effort.sinks]))
        return self.rate([self.player.stopped(line)])

    def options(self, state: State) -> list[Rated]:
        """The best ways found to make the pending decision and finish its step, the best first."""
        if state.step not in (Step.PICK, Step.DEFEND):
            return self.finishes(Line((), state))
        answers = [self.player.following(state, [action]) for action in state.choices]
        return _best_first([self.finishes(line)[0] for line in answers])

    def answered(self, options: Sequence[Rated]) -> list[Rated]:
        """The same options in the same order, corrected by the next rival's reply to each."""
        ends = [max(each.line.ends or [], key=lambda end: end[0])[1] for each in options]
        rivals = seats_after(ends[0], ends[0].active if ends[0].step is Step.DEFEND else self._seat)
        surprises = replies.surprises(self.player, ends, rivals[0], self._expect)
        return [
            Rated(worth + TRUST * surprise[-1], chance + TRUST * surprise[self._seat - 1], line)
            for (worth, chance, line), surprise in zip(options, surprises, strict=True)
        ]

    def _opened(self, line: Line) -> list[Rated]:
        """The move step as it stands, and after the best hand tile if that looks better."""
        state, openings = line.state, [line]
        plays = [each for each in self.player.choices(state) if isinstance(each, Play)]
        for back in dict.fromkeys(play.back for play in plays):
            alike = [play for play in plays if play.back == back]
            if isinstance(effect := state.box.effects[back], Summons):
                appeal = shortlists.appeal(state, effect.creature, self._stakes)
                alike.sort(key=lambda play: appeal[CELL[play.origin]] - appeal[CELL[play.target]])
                openings += [
                    self.player.extend(line, play) for play in alike[: self._effort.steers]
                ]
            else:
                openings.append(self._beam(self.player.extend(line, alike[0]))[0].line)
        best = self.rate(openings)[0].line if plays else line
        return _best_first(self._beam(line) + (self._beam(best) if best is not line else []))

    def _beam(self, start: Line) -> list[Rated]:
        """The network judges a half-made step too, by what the points left will bring."""
        player, step, effort = self.player, start.state.step, self._effort
        seen = {_whereabouts(start.state)}
        beam: list[tuple[Line, frozenset[Action]]] = [(start, frozenset())]
        finished: list[Rated] = []
        while beam:
            lines, parents = [player.stopped(line) for line, _dull in beam], {}
            for parent, (line, dull) in enumerate(beam):
                state = line.state
                for action in shortlists.moves(state, player.choices(state), self._belief.values):
                    if action in dull:
                        continue
                    longer = player.extend(line, action)
                    whereabouts = _whereabouts(longer.state)
                    # Giving up an explorer can pay, but it looks like a blunder.
                    if whereabouts not in seen and len(longer.state.lost) == len(state.lost):
                        seen.add(whereabouts)
                        lines.append(longer if longer.state.points else player.stopped(longer))
                        parents[id(lines[-1])] = parent, action
            tried: list[list[Action]] = [[] for _ in beam]
            best = []
            for rated in self.rate(lines):
                if rated.line.state.step is not step:
                    finished.append(rated)
                else:
                    parent, action = parents[id(rated.line)]
                    tried[parent].append(action)
                    best.append((rated.line, parent))
            beam = [
                (line, beam[parent][1].union(tried[parent][effort.second_tries :]))
                for line, parent in best[: effort.beam]
            ]
        return _best_first(finished)

    def _steered(self, start: Line) -> list[Line]:
        """Doing nothing, and the shortest way to each of the hexes that look best at a glance."""
        appeal = cache(lambda kind: shortlists.appeal(start.state, kind, self._stakes))
        most, reached = self._effort.steers, set()
        found: list[tuple[float, Line]] = []
        frontier: list[tuple[Line, Steer | None]] = [(start, None)]
        while frontier:
            steps = []
            for line, first in frontier:
                for steer in self.player.choices(line.state):
                    if isinstance(steer, Steer):
                        origin, worths = (first or steer).origin, appeal(steer.creature)
                        way = steer.creature, origin, steer.target
                        if way not in reached and not (first and origin == steer.target):
                            reached.add(way)
                            loss = worths[CELL[origin]] - worths[CELL[steer.target]]
                            steps.append((loss, line, steer, first or steer))
            frontier = []
            for loss, line, steer, first in sorted(steps, key=lambda step: step[0])[:most]:
                found.append((loss, longer := self.player.extend(line, steer)))
                if longer.state.step is Step.CREATURE and longer.state.points:
                    frontier.append((longer, first))
        return [start, *(line for _loss, line in sorted(found, key=lambda each: each[0])[:most])]


def _best_first(options: list[Rated]) -> list[Rated]:
    return sorted(options, key=lambda rated: rated.worth, reverse=True)


def _whereabouts(state: State) -> Hashable:
    crews = frozenset([(hex, frozenset(crew)) for hex, crew in state.ships.items()])
    return tuple(state.explorers.values()), frozenset(state.safe), crews
