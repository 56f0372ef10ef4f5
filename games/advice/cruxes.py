"""Which step tells most on an explorer that two ways leave in the same place.

Each piece's journey that only one way makes is left out in turn, and the position is judged again.
A sinking cannot be left out, so each is compared with what the other tiles would do.
"""

from collections.abc import Sequence
from statistics import median
from typing import Any

from msgspec import Struct

from games.advice.reasons import Way
from games.engine.actions import DONE, Action, Move, Play, Sail, Steer
from games.engine.pieces import Explorer
from games.engine.ruleset import Memory, Ruleset
from games.engine.state import Step, View

LEAST_SHARE = 0.2
"""Of the difference between the two ways. A step that makes less of it is not the reason."""


class Crux(Struct, frozen=True):
    step: str
    """In notation. A journey of several hexes is written as one step."""
    was_played: bool = False
    """If so, it was better left out. Otherwise it is a step of the better way."""


def crux_of(
    rules: Ruleset[Any], view: View, memory: Memory, name: Explorer, better: Way, worse: Way
) -> Crux | None:
    # Imported here, so that a web process never loads the evaluator.
    from games.bots.learned.analysis import analyse, unimproved

    if view.step is Step.SINK:
        plans = analyse(rules, view, memory, [[sink] for sink in view.legal]).given
        usual = median(plan.safety[name] for plan in plans)
        if abs(worse.safety[name] - usual) > abs(better.safety[name] - usual):
            return Crux(str(worse.actions[0]), was_played=True)
    if DONE not in view.legal:
        return Crux(str(better.actions[0]))
    wanted = better.safety[name] - worse.safety[name]
    found: dict[Crux, float] = {}
    for way, other, was_played in [(better, worse, False), (worse, better, True)]:
        for step, rest in _journeys(way.actions).items():
            differs = step != DONE and step not in _journeys(other.actions)
            if differs and (without := unimproved(rules, view, memory, rest)):
                effect = (way.safety[name] - without.safety[name]) / wanted
                found[Crux(str(step), was_played)] = -effect if was_played else effect
    telling = (crux for crux in found if found[crux] >= LEAST_SHARE)
    return max(telling, key=found.__getitem__, default=None)


def _journeys(actions: Sequence[Action]) -> dict[Action, list[Action]]:
    """Each as one step, with the line that is left without it."""
    found, start = {}, 0
    while start < len(actions):
        step, end = actions[start], start + 1
        while end < len(actions) and (longer := _joined(step, actions[end])):
            step, end = longer, end + 1
        rest = list(actions[end:])
        if start and _begins_a_ride(actions[start - 1]) and DONE not in (step, *rest[:1]):
            rest.insert(0, DONE)  # Or the ride would go to the next piece.
        # Without its tile, a ride would use up the points that later steps need.
        if not _begins_a_ride(step):
            found[step] = [*actions[:start], *rest]
        start = end
    return found


def _begins_a_ride(action: Action) -> bool:
    return isinstance(action, Play) and action.origin is None


def _joined(step: Action, then: Action) -> Action | None:
    match step, then:
        case Move(explorer, _), Move(same, target) if explorer == same:
            return Move(explorer, target)
        case Sail(origin, by), Sail(same, target) if by == same:
            return Sail(origin, target)
        case Steer(creature, origin, by), Steer(_, same, target) if by == same:
            return Steer(creature, origin, target)
    return None
