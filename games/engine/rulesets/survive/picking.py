"""The active seat picks who boards a crowded new ship, or who gains or loses a dolphin."""

from msgspec.structs import replace

from games.engine import changes, explaining, leading, turns
from games.engine.actions import Action, Pick
from games.engine.events import Events
from games.engine.pieces import SHIP, SHIP_ROOM, Explorer
from games.engine.rulesets.survive.attacks import meet
from games.engine.rulesets.survive.state import SurviveState
from games.engine.survey import afoot
from games.engine.violations import Violation


def _candidates(state: SurviveState) -> list[Explorer]:
    if state.occasion != SHIP:
        return leading.candidates(state)
    assert state.focus is not None
    return afoot(state, state.focus) if state.points else []


def choices(state: SurviveState) -> list[Action]:
    return [Pick(explorer) for explorer in _candidates(state)]


def perform(state: SurviveState, action: Pick, events: Events) -> SurviveState:
    if state.occasion != SHIP:
        return leading.pick(state, action.explorer, meet, events)
    state = replace(state, points=state.points - 1)
    return changes.board(state, action.explorer, state.explorers[action.explorer], events)


def finish(state: SurviveState, events: Events) -> SurviveState:
    """A seat that resigns in the middle of a pick is taken to have picked the first."""
    if state.occasion != SHIP:
        return leading.pick(state, _candidates(state)[0], meet, events)
    return fill_ship(state, events)


def fill_ship(state: SurviveState, events: Events) -> SurviveState:
    """Any berth still free on the new ship is filled unasked."""
    ship = state.focus
    assert ship is not None
    for explorer in afoot(state, ship)[: SHIP_ROOM - len(state.ships[ship])]:
        state = changes.board(state, explorer, ship, events)
    return turns.go_to_roll(state, events)


def explain(state: SurviveState, action: Action) -> Violation:
    return explaining.cannot_pick(state, action, _candidates(state))
