"""The best way to go on from a seat's view, and what other ways are worth beside it.

It reads only the view and the memory, and draws nothing at random.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from msgspec.structs import astuple

from games.bots.learned.expert import EXPERT
from games.bots.learned.forecasts import belief_of
from games.bots.learned.lines import Line
from games.bots.learned.model import shipped
from games.bots.learned.rating import Rated, Rater
from games.bots.learned.search import Search
from games.engine import rehearsal
from games.engine.actions import Action
from games.engine.pieces import Explorer
from games.engine.ruleset import Memory, Ruleset
from games.engine.state import State, Step, View

# Without the search of replies, which would put a line's chance out of step with the forecasts.
EFFORT = replace(EXPERT.effort, finalists=0)


class Plan(NamedTuple):
    actions: tuple[Action, ...]
    """Legal one after another, to the end of the step in hand."""
    chance: float
    """The viewer's chance of winning after them, averaged over backs and defences."""
    safety: dict[Explorer, float]
    """Likewise, each explorer's chance of safety."""


class Analysis(NamedTuple):
    best: Plan
    given: tuple[Plan, ...]
    """Each line that was asked about, finished as well as could be. None is better than `best`."""
    turn: tuple[Action, ...]
    """The best plan, and after a move step the best tile to sink: all that needs no luck."""


def analyse(
    rules: Ruleset[Any], view: View, memory: Memory, given: Sequence[Sequence[Action]] = ()
) -> Analysis:
    """`given` are lines from here, of one action or more. What runs past the step is left out.

    Raises `ValueError` during set-up, if the decision is not the viewer's, or if a line is illegal.
    """
    if not view.legal or not view.turn:
        raise ValueError("This seat has no decision of a turn to make")
    state, rater = _seated(rules, view, memory)
    search = Search(rater)
    found = search.best(state)
    others = []
    for actions in given:
        line = rater.player.following(state, actions)
        is_on_the_way = line.actions == found.line.actions[: len(line.actions)]
        others.append(found if is_on_the_way else search.finishes(line)[0])
    best = max([found, *others], key=lambda rated: rated.chance)
    return Analysis(
        best=_plan(rater, best),
        given=tuple(_plan(rater, rated) for rated in others),
        turn=best.line.actions + _sinking_after(rules, search, state, best.line.actions),
    )


def unimproved(
    rules: Ruleset[Any], view: View, memory: Memory, actions: Sequence[Action]
) -> Plan | None:
    """What comes of these actions and no more in their step. None if one is illegal."""
    state, rater = _seated(rules, view, memory)
    try:
        line = rater.player.following(state, actions)
    except ValueError:
        return None
    return _plan(rater, rater.rate([line if line.ends else rater.player.stopped(line)])[0])


def set_up_plans(rules: Ruleset[Any], view: View, memory: Memory, like: Action) -> list[Plan]:
    """What comes of placing the same piece on each hex that can take it."""
    state, rater = _seated(rules, view, memory)
    alike = [each for each in view.legal if astuple(each)[:-1] == astuple(like)[:-1]]
    lines = [rater.player.extend(Line((), state), action) for action in alike]
    return [_plan(rater, rated) for rated in rater.rate(lines)]


def _seated(rules: Ruleset[Any], view: View, memory: Memory) -> tuple[State, Rater]:
    model, state = shipped(rules.name), rehearsal.imagined(rules, view)
    belief = belief_of(rules, model, view, memory)
    return state, Rater(rules, model, state, belief, EFFORT, Random(0))


def _plan(rater: Rater, rated: Rated) -> Plan:
    odds, states = zip(*rated.line.ends or [(1, rated.line.state)], strict=True)
    safety: dict[Explorer, float] = defaultdict(float)
    for chance, after in zip(odds, rater.judge(states).by_name(states), strict=True):
        for name in after:
            safety[name] += chance * after[name]
    return Plan(rated.line.actions, min(1, rated.chance), dict(safety))


def _sinking_after(
    rules: Ruleset[Any], search: Search, start: State, actions: Sequence[Action]
) -> tuple[Action, ...]:
    if (start.interrupted or start).step not in (Step.MOVE, Step.RIDE):
        return ()
    state = start
    for action in actions:
        state, _events = rehearsal.after(rules, state, action)
    sinks = state.step is Step.SINK and state.turn == start.turn
    return search.finishes(Line((), state))[0].line.actions if sinks else ()
