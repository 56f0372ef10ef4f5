"""The active seat picks whom a dolphin protects, or which of several pairs it leaves."""

from games.engine import explaining, leading
from games.engine.actions import Action, Pick
from games.engine.events import Events
from games.engine.rulesets.escape.attacks import meet
from games.engine.rulesets.escape.state import EscapeState
from games.engine.violations import Violation


def choices(state: EscapeState) -> list[Action]:
    return [Pick(swimmer) for swimmer in leading.candidates(state)]


def perform(state: EscapeState, action: Pick, events: Events) -> EscapeState:
    return leading.pick(state, action.explorer, meet, events)


def finish(state: EscapeState, events: Events) -> EscapeState:
    """A seat that resigns in the middle of a pick is taken to have picked the first."""
    return leading.pick(state, leading.candidates(state)[0], meet, events)


def explain(state: EscapeState, action: Action) -> Violation:
    return explaining.cannot_pick(state, action, leading.candidates(state))
