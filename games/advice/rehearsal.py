"""Tries things out on an imagined table, so that advice need not repeat any rule."""

from collections.abc import Iterator
from random import Random
from typing import Any

from games.engine.actions import DONE, Action, Allow
from games.engine.events import Events
from games.engine.ruleset import Ruleset
from games.engine.state import State, View


def imagined(rules: Ruleset[Any], view: View) -> State:
    """For questions whose answer is the same however the secrets are filled in."""
    state: State = rules.imagine(view, {}, Random(0))
    return state


def after(rules: Ruleset[Any], state: State, action: Action) -> tuple[State, Events]:
    return rules.apply(state, state.seat, action, lambda _index: rules.rolls[0])


def idling(rules: Ruleset[Any], state: State) -> Iterator[tuple[State, Events]]:
    """The game from here to its end, if everybody does as little as the rules allow."""
    while not state.result:
        idle = [action for action in (DONE, Allow()) if action in state.choices]
        state, events = after(rules, state, (idle or state.choices)[0])
        yield state, events
