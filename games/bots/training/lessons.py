"""What a game has to teach: for every explorer in every position, what its chance should have been.

A target is the forecast, plus the changes in it that followed, each counting less than the one
before: TD(λ). What each back and each roll brought by luck is first taken out of those changes.
That comes to nothing in the long run, so the targets are as true, and far less noisy.
"""

from random import Random
from typing import Any, NamedTuple

import numpy as np

from games.bots.learned import gambles
from games.bots.learned.beliefs import TOP_VALUE, believe, clues, everyone, values_in
from games.bots.learned.features.grid import Array
from games.bots.learned.features.packing import Packed, Packer
from games.bots.learned.forecasts import all_known
from games.bots.learned.gambles import Gamble
from games.bots.learned.model import Model
from games.bots.learned.network import Inputs
from games.bots.learned.winning import Race
from games.bots.training.playing import Game
from games.engine.actions import Sink
from games.engine.pieces import Roll
from games.engine.ruleset import Ruleset
from games.engine.state import State

DIVES = 2
SAMPLES = 4
"""Values and wins are learned from so many of a game's positions, since the rest teach the same."""


class Case(NamedTuple):
    position: Packed
    targets: Array


class Lesson(NamedTuple):
    cases: list[Case]
    error: float
    """The Brier score of the forecasts that the game was played by."""
    race: Race
    """In a few positions, face up and as the mover saw them."""
    won: Array
    """Beside each, every seat's share of the win."""
    guesses: tuple[Inputs, Array] | None
    """The clues to the values in those positions, and the values."""


def lesson_of(rules: Ruleset[Any], model: Model, game: Game, trace: float, rng: Random) -> Lesson:
    end, states = game.end, [moment.state for moment in game.moments]
    positions, forecasts, luck = judge_game(rules, model, game)
    targets, later = np.empty_like(luck), 0
    for n in reversed(range(len(states))):
        later = forecasts[n + 1] - forecasts[n] - luck[n] + trace * later
        targets[n] = forecasts[n] + later
    column = {name: n for n, name in enumerate(everyone(end))}
    columns = [list(map(column.__getitem__, state.explorers)) for state in states]
    cases = [Case(positions[n], targets[n, some]) for n, some in enumerate(columns) if some]
    misses = np.concatenate([(forecasts[n] - forecasts[-1])[s] for n, s in enumerate(columns)])

    sample = rng.sample([state for state in states if state.turn], SAMPLES)
    race, won = _races(rules, model, sample, end)
    guesses = _guesses(rules, [*sample, rng.choice(states[1:])], end)
    return Lesson(cases, float(np.mean(misses**2)), race, won, guesses)


def judge_game(rules: Ruleset[Any], model: Model, game: Game) -> tuple[list[Packed], Array, Array]:
    """Each moment, packed. Then each explorer's chance in each and at the end, and its luck."""
    end, belief = game.end, all_known(rules, model, game.end)
    states = [*(moment.state for moment in game.moments), end]
    chanced: list[tuple[int, Gamble, Any]] = []
    for n, (state, deed) in enumerate(game.moments):
        if isinstance(deed, Roll):
            chanced.append((n, gambles.of_roll(rules, state, belief, DIVES), deed))
        elif isinstance(deed, Sink):
            chanced.append((n, gambles.of_back(rules, state, deed), state.backs[deed.target]))
    judged_states = [*states, *(each for _n, gamble, _fallen in chanced for each in gamble.ends)]
    positions = list(map(Packer(end, belief), judged_states))
    judged = model.judge(positions, end.players)
    unplaced = dict.fromkeys(everyone(end), 0.0)
    chances = np.array(
        [list((unplaced | safety).values()) for safety in judged.by_name(judged_states)], np.float32
    )
    worths = judged.race.worths(judged.race.chances(model.terms))
    luck, start = np.zeros_like(chances[: len(game.moments)]), len(states)
    for n, gamble, fallen in chanced:
        ends = slice(start, start := start + len(gamble.ends))
        luck[n] = gamble.luck(worths[gamble.seat - 1, ends].tolist(), fallen) @ chances[ends]
    return positions[: len(luck)], chances[: len(states)], luck


def _races(
    rules: Ruleset[Any], model: Model, states: list[State], end: State
) -> tuple[Race, Array]:
    assert end.result
    positions = list(map(Packer(end, all_known(rules, model, end)), states))
    for state in states:
        memory = rules.memory(state, state.seat)
        belief = believe(model.guesser, state.box, state, state.seat, memory)
        positions.append(Packer(state, belief)(state))
    winners = end.result.winners
    won = np.array([[(seat in winners) / len(winners)] for seat in end.seats])
    return model.judge(positions, end.players).race, won.repeat(len(positions), axis=1)


def _guesses(rules: Ruleset[Any], states: list[State], end: State) -> tuple[Inputs, Array] | None:
    if len(set(values_in(end.box, end.players))) == 1:
        return None
    values = {name: n for seat in end.seats for name, n in rules.memory(end, seat).items()}
    targets = [values[name] / TOP_VALUE for state in states for name in everyone(state)]
    return clues(end.box, states), np.array(targets, np.float32)
