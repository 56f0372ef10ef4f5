"""Tries things out on an imagined table, so that routes and advice need not repeat any rule."""

from random import Random
from typing import Any, NamedTuple

from games.engine.actions import Action, Allow
from games.engine.events import Events, Lost, ShipSunk
from games.engine.pieces import Explorer
from games.engine.ruleset import Dice, Ruleset
from games.engine.state import State, Step, View


class Harm(NamedTuple):
    lost: list[Explorer]
    tipped: list[Explorer]
    """Those who lose their ship, but live."""


def imagined(rules: Ruleset[Any], view: View) -> State:
    """For questions whose answer is the same however the secrets are filled in."""
    state: State = rules.imagine(view, {}, Random(0))
    return state


def any_dice(state: State) -> Dice:
    """For play in which it does not matter what is rolled."""
    return lambda _index: state.box.rolls[0]


def after(rules: Ruleset[Any], state: State, action: Action) -> tuple[State, Events]:
    return rules.apply(state, state.seat, action, any_dice(state))


def undefended(rules: Ruleset[Any], state: State) -> Events:
    """What comes of the pending attack, if there is one, when every seat allows it."""
    events: Events = []
    while state.step is Step.DEFEND:
        state, more = after(rules, state, Allow())
        events += more
    return events


def harm_in(events: Events) -> Harm:
    """Those who are only left behind when the game ends do not count."""
    lost: list[Explorer] = []
    wrecked: list[Explorer] = []
    for event in events:
        if isinstance(event, Lost) and event.cause != "end":
            lost += event.explorers
        elif isinstance(event, ShipSunk) and event.cause != "end":
            wrecked += event.crew
    return Harm(lost, [name for name in wrecked if name not in lost])
