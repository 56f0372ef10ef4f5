"""Bots play each other, with seats rotating from game to game."""

import time
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Any

from games import bots
from games.engine import rulesets
from games.engine.actions import Action
from games.engine.chance import Chance
from games.engine.record import FORMAT, Record
from games.engine.ruleset import Ruleset
from games.engine.state import State


@dataclass(frozen=True)
class Outcome:
    """One game of a match. Each tuple is in the order of the match's levels, not of the seats."""

    record: Record
    wins: tuple[float, ...]
    """A shared win is split."""
    scores: tuple[int, ...]
    turn_seconds: tuple[tuple[float, ...], ...]
    """The processor time that each bot spent on each of its turns after set-up."""


@dataclass(frozen=True)
class Match:
    ruleset: str
    levels: tuple[str, ...]
    seed: int
    options: tuple[str, ...] = ()

    def seats(self, number: int) -> list[int]:
        """Where each bot sits in that game, counting games from 0."""
        players = len(self.levels)
        return [(bot + number) % players + 1 for bot in range(players)]

    def play(self, number: int) -> Outcome:
        """A game depends on the seed and its number alone, so any process may play it."""
        ruleset = rulesets.named(self.ruleset)
        chance = Chance.repeatable(ruleset, f"{self.seed} {number}", self.options)
        layout, dice = chance.layout(), cache(chance.roll)
        seats = self.seats(number)
        level_of = dict(zip(seats, self.levels, strict=True))
        rng_of = {seat: Random(f"{self.seed} {number} {seat}") for seat in seats}
        spent: dict[int, dict[int, float]] = {seat: defaultdict(float) for seat in seats}

        state = ruleset.start(len(seats), self.options, layout)
        actions = []
        while not state.result:
            seat = state.seat
            action, seconds = _decide(level_of[seat], ruleset, state, rng_of[seat])
            if state.turn and seat == state.active:
                spent[seat][state.turn] += seconds
            actions.append(str(action))
            state, _events = ruleset.apply(state, seat, action, dice)

        winners = state.result.winners
        return Outcome(
            record=Record(
                format=FORMAT,
                ruleset=ruleset.name,
                rules_version=ruleset.version,
                players=len(seats),
                names=[f"{level_of[seat]} bot" for seat in state.seats],
                options=list(self.options),
                layout={hex: str(tile) for hex, tile in layout.items()},
                dice=[dice(index).face for index in range(state.rolls)],
                actions=actions,
            ),
            wins=tuple((seat in winners) / len(winners) for seat in seats),
            scores=tuple(state.result.scores[seat - 1] for seat in seats),
            turn_seconds=tuple(tuple(spent[seat].values()) for seat in seats),
        )


def _decide(level: str, ruleset: Ruleset[Any], state: State, rng: Random) -> tuple[Action, float]:
    """The bot's action, and the processor time that it thought for."""
    # A view and a memory cost as much as playing the action, so none is made to go unread.
    if not bots.has_to_think(level, state.choices):
        return rng.choice(state.choices), 0
    view, memory = ruleset.view(state, state.seat), ruleset.memory(state, state.seat)
    began = time.process_time()
    return bots.choose(level, ruleset, view, memory, rng), time.process_time() - began
