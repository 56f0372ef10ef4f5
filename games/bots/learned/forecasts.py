"""Each explorer's chance of safety and each seat's chance of winning, for many positions at once.

The positions of one call must be of one table. A forecast never reads the back of a standing tile,
and draws nothing at random. It does not look at a roll that has yet to be used, or at a pending
attack: `analysis` gives the value of those. Before the first turn, every seat's chance is the same.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from games.bots.learned.beliefs import Belief, believe
from games.bots.learned.features.packing import Packer
from games.bots.learned.model import Model, shipped
from games.engine import rulesets
from games.engine.chance import Chance
from games.engine.pieces import Explorer
from games.engine.rehearsal import imagined
from games.engine.ruleset import Memory, Ruleset
from games.engine.state import State, View


class Forecast(NamedTuple):
    safety: dict[Explorer, float]
    """For everyone who has been placed: 1 for the safe, and 0 for the lost."""
    winning: tuple[float, ...]
    """In seat order. They add up to 1, and a shared win counts in part."""


def face_up(rules: Ruleset[Any], states: Sequence[State]) -> list[Forecast]:
    """With every value and hand known."""
    model = shipped(rules.name)
    return _forecasts(model, states, [all_known(rules, model, state) for state in states])


def from_views(rules: Ruleset[Any], seen: Sequence[tuple[View, Memory]]) -> list[Forecast]:
    """Each as its viewer sees it, who knows the values in that memory and guesses at the rest."""
    model = shipped(rules.name)
    states = [imagined(rules, view) for view, _memory in seen]
    beliefs = [belief_of(rules, model, view, memory) for view, memory in seen]
    return _forecasts(model, states, beliefs)


@cache
def warm_up() -> None:
    """Has Numba compile the evaluator, or read what another process has compiled."""
    for rules in rulesets.CURRENT.values():
        face_up(rules, [rules.start(2, (), Chance.repeatable(rules).layout())])


def all_known(rules: Ruleset[Any], model: Model, state: State) -> Belief:
    values = {name: n for seat in state.seats for name, n in rules.memory(state, seat).items()}
    return believe(model.guesser, state.box, state, None, values)


def belief_of(rules: Ruleset[Any], model: Model, view: View, memory: Memory) -> Belief:
    known = {**memory, **view.known_values}
    # No seat is numbered 0, so a spectator knows no hand.
    return believe(model.guesser, rules.box(view.options), view, view.viewer or 0, known)


def _forecasts(model: Model, states: Sequence[State], beliefs: Sequence[Belief]) -> list[Forecast]:
    if not states:
        return []
    if len({(state.colours, state.options) for state in states}) > 1:
        raise ValueError("These positions are not all of one table")
    packed = [Packer(state, belief)(state) for state, belief in zip(states, beliefs, strict=True)]
    judged = model.judge(packed, states[0].players)
    chances = judged.race.chances(model.terms).T.tolist()
    return list(map(Forecast, judged.by_name(states), map(_winning, states, chances)))


def _winning(state: State, chances: list[float]) -> tuple[float, ...]:
    if state.turn and not state.result:
        return tuple(chances)
    sharing = state.result.winners if state.result else set(state.seats) - state.resigned
    return tuple((seat in sharing) / len(sharing) for seat in state.seats)
