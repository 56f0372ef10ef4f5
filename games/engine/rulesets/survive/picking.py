"""A ship appears under more than three swimmers, and the sinker picks who boards."""

from msgspec.structs import replace

from games.engine import changes, explaining, turns
from games.engine.actions import Action, Pick
from games.engine.events import Events
from games.engine.pieces import SHIP_ROOM, Explorer
from games.engine.rulesets.survive.state import SurviveState
from games.engine.survey import afoot
from games.engine.violations import Violation


def _swimmers(state: SurviveState) -> list[Explorer]:
    assert state.focus is not None
    return afoot(state, state.focus)


def choices(state: SurviveState) -> list[Action]:
    return [Pick(explorer) for explorer in _swimmers(state)] if state.points else []


def perform(state: SurviveState, action: Pick, events: Events) -> SurviveState:
    state = replace(state, points=state.points - 1)
    return changes.board(state, action.explorer, state.explorers[action.explorer], events)


def finish(state: SurviveState, events: Events) -> SurviveState:
    """Any berth still free is filled unasked: all fit, or the sinker has resigned."""
    ship = state.focus
    assert ship is not None
    for explorer in _swimmers(state)[: SHIP_ROOM - len(state.ships[ship])]:
        state = changes.board(state, explorer, ship, events)
    return turns.go_to_roll(state, events)


def explain(state: SurviveState, action: Action) -> Violation:
    return explaining.cannot_pick(state, action, _swimmers(state))
