"""The best way to go on from a seat's view, and what other ways are worth beside it.

It reads only the view and the memory, and draws nothing at random.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from games.bots.learned.expert import EXPERT
from games.bots.learned.forecasts import belief_of, safety_in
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
EFFORT = replace(EXPERT.effort, beam=8, sinks=20, steers=40, replies=0)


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
    model, state = shipped(rules.name), rehearsal.imagined(rules, view)
    rater = Rater(rules, model, state, belief_of(rules, model, view, memory), EFFORT, Random(0))
    search = Search(rater)
    found = search.best()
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


def _plan(rater: Rater, rated: Rated) -> Plan:
    assert rated.line.ends
    odds, states = zip(*rated.line.ends, strict=True)
    safety: dict[Explorer, float] = defaultdict(float)
    for chance, after in zip(odds, safety_in(rater.judge(states), states), strict=True):
        for name in after:
            safety[name] += chance * after[name]
    return Plan(rated.line.actions, min(1, rated.chance), dict(safety))


def _sinking_after(
    rules: Ruleset[Any], search: Search, start: State, actions: Sequence[Action]
) -> tuple[Action, ...]:
    if not search.is_moving:
        return ()
    state = start
    for action in actions:
        state, _events = rehearsal.after(rules, state, action)
    sinks = state.step is Step.SINK and state.turn == start.turn
    return search.finishes(Line((), state))[0].line.actions if sinks else ()
