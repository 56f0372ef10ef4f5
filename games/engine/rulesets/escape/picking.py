"""The active seat picks whom a dolphin protects, or which of several pairs it leaves."""

from msgspec.structs import replace

from games.engine import explaining
from games.engine.actions import Action, Pick
from games.engine.events import Events
from games.engine.pieces import Explorer
from games.engine.rulesets.escape import dolphins
from games.engine.rulesets.escape.meetings import meet
from games.engine.rulesets.escape.state import EscapeState
from games.engine.rulesets.escape.steering import lead_dolphin_away
from games.engine.violations import Violation


def _candidates(state: EscapeState) -> list[Explorer]:
    assert state.focus is not None
    if state.occasion == "parting":
        return dolphins.protected_on(state, state.focus)
    return dolphins.unprotected_on(state, state.focus)


def choices(state: EscapeState) -> list[Action]:
    return [Pick(swimmer) for swimmer in _candidates(state)]


def perform(state: EscapeState, action: Pick, events: Events) -> EscapeState:
    swimmer, occasion, heading = action.explorer, state.occasion, state.heading
    state = replace(
        state, step=state.interrupted, interrupted=None, heading=None, focus=None, occasion=None
    )
    if occasion == "parting":
        assert heading is not None
        return lead_dolphin_away(state, swimmer, heading, events)
    return meet(dolphins.pair(state, swimmer, events), state.explorers[swimmer], events)


def finish(state: EscapeState, events: Events) -> EscapeState:
    """A seat that resigns in the middle of a pick is taken to have picked the first."""
    return perform(state, Pick(_candidates(state)[0]), events)


def explain(state: EscapeState, action: Action) -> Violation:
    return explaining.cannot_pick(state, action, _candidates(state))
