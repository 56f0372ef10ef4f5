"""The games that are learned from."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from random import Random
from typing import Any

from games import bots
from games.bots.learned.beliefs import Belief, believe
from games.bots.learned.expert import Expert
from games.bots.learned.model import Model
from games.bots.learned.rating import Effort
from games.bots.training.abreast import abreast
from games.engine.actions import Action, Done, Sink
from games.engine.chance import Chance
from games.engine.errors import BadTable
from games.engine.ruleset import Ruleset
from games.engine.state import State, Step

ABREAST = 8
USUAL_TABLES = 0.6
"""The share of games that have four players and no option."""
HURRIED = Effort(beam=2, second_tries=5, sinks=4, steers=10, finalists=8, heed=0, whim=0.05)
HEEDS = (0.2, 0.5, 0.8)
"""Players differ in style, or the network would never see the positions that it underrates."""
LEANINGS = (0, 1.5, 1.5, 3)
"""People differ in how early they place their best explorers, so the players here do too."""

Policy = Callable[[State], Sequence[Action]]


def draw_table(rules: Ruleset[Any], rng: Random) -> tuple[int, list[str]]:
    if rng.random() < USUAL_TABLES:
        return 4, []
    while True:
        players = rng.choice(rules.player_counts)
        options = [option for option in rules.options if rng.random() < 0.17]
        try:
            rules.check_table(players, options)
        except BadTable:
            continue
        return players, options


def hand_made(rules: Ruleset[Any], rng: Random) -> Policy:
    def policy(state: State) -> Sequence[Action]:
        view, memory = rules.view(state, state.seat), rules.memory(state, state.seat)
        return [bots.choose("normal", rules, view, memory, rng)]

    return policy


def learned(rules: Ruleset[Any], model: Model, rng: Random) -> Policy:
    experts = [
        Expert(replace(HURRIED, heed=rng.choice(HEEDS)), rng.choice(LEANINGS))
        for _ in range(rules.player_counts[-1])
    ]
    beliefs: dict[tuple[int, int], Belief] = {}

    def policy(state: State) -> Sequence[Action]:
        seat = state.seat
        if not state.turn or (state.turn, seat) not in beliefs:
            memory = rules.memory(state, seat)
            beliefs[state.turn, seat] = believe(model.guesser, state.box, state, seat, memory)
        return experts[seat - 1].line(rules, model, state, beliefs[state.turn, seat], rng)

    return policy


def at_one_table(rules: Ruleset[Any], model: Model | None, rng: Random) -> list[list[State]]:
    """`ABREAST` games of self-play or, with no model yet, of `normal` bots."""
    table, rngs = draw_table(rules, rng), [Random(rng.random()) for _ in range(ABREAST)]
    if model is None:
        return [play(rules, *table, hand_made(rules, each), each) for each in rngs]

    def game(rng: Random, model: Model) -> list[State]:
        return play(rules, *table, learned(rules, model, rng), rng)

    return abreast(model, [partial(game, each) for each in rngs])


def play(
    rules: Ruleset[Any], players: int, options: list[str], policy: Policy, rng: Random
) -> list[State]:
    """Every position of a game that is of a kind that a search asks about, and then the last."""
    chance = Chance.repeatable(rules, f"training {rng.random()}", options)
    state, dice = rules.start(players, options, chance.layout()), cache(chance.roll)
    positions = []
    while not state.result:
        for action in policy(state) if len(state.choices) > 1 else state.choices:
            if state.step in (Step.PLACE, Step.LAUNCH, Step.MOVE, Step.SINK):
                positions.append(state)
            positions += _before_the_roll(rules, state, action)
            state, _events = rules.apply(state, state.seat, action, dice)
            if state.result:
                break
    return [*positions, state]


def _before_the_roll(rules: Ruleset[Any], state: State, action: Action) -> list[State]:
    """The engine never rests there, but a search does."""
    step = rules.steps[state.step]
    if isinstance(action, Sink):
        after = step.perform(state, action, [])
        return (
            [after] if rules.settle(after, lambda _: state.box.rolls[0], []).result is None else []
        )
    if state.step is Step.MOVE and not state.tiles:
        if isinstance(action, Done):
            return [step.finish(state, [])]
        return [step.perform(state, action, [])] if state.points == 1 else []
    return []
