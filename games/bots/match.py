"""Bots play each other, with seats rotating from game to game."""

import time
from collections import defaultdict
from dataclasses import dataclass
from random import Random

from games import bots
from games.engine import rulesets
from games.engine.chance import Chance
from games.engine.record import FORMAT, Record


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
        layout = chance.layout()
        seats = self.seats(number)
        level_of = dict(zip(seats, self.levels, strict=True))
        rng_of = {seat: Random(f"{self.seed} {number} {seat}") for seat in seats}
        spent: dict[int, dict[int, float]] = {seat: defaultdict(float) for seat in seats}

        state = ruleset.start(len(seats), self.options, layout)
        actions = []
        while not state.result:
            seat = state.seat
            view, memory = ruleset.view(state, seat), ruleset.memory(state, seat)
            began = time.process_time()
            action = bots.choose(level_of[seat], ruleset, view, memory, rng_of[seat])
            if state.turn and seat == state.active:
                spent[seat][state.turn] += time.process_time() - began
            actions.append(str(action))
            state, _events = ruleset.apply(state, seat, action, chance.roll)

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
                dice=[chance.roll(index).face for index in range(state.rolls)],
                actions=actions,
            ),
            wins=tuple((seat in winners) / len(winners) for seat in seats),
            scores=tuple(state.result.scores[seat - 1] for seat in seats),
            turn_seconds=tuple(tuple(spent[seat].values()) for seat in seats),
        )
