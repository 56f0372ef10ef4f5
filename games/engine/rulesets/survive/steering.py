"""One creature of the rolled kind may move. It stops and attacks on reaching its prey."""

from msgspec.structs import replace

from games.engine import changes, explaining, repertoire, turns
from games.engine.actions import DONE, Action, Steer
from games.engine.events import Events
from games.engine.rulesets.survive import defending
from games.engine.rulesets.survive.attacks import prey
from games.engine.rulesets.survive.state import SurviveState
from games.engine.survey import hexes_with
from games.engine.violations import NotAdjacent, Violation


def choices(state: SurviveState) -> list[Action]:
    assert state.roll is not None
    if not state.points:
        return []
    creature, tiles = state.roll.creature, state.tiles
    origins = [state.focus] if state.focus else hexes_with(state, creature)
    moves: list[Action] = [
        steer
        for origin in origins
        for steer in repertoire.steers(creature, origin)
        if steer.target not in tiles
    ]
    return [*moves, DONE] if moves else []


def perform(state: SurviveState, action: Steer, events: Events) -> SurviveState:
    state = changes.move_creature(state, action.creature, action.origin, action.target, events)
    state = replace(state, focus=action.target, points=state.points - 1)
    if victims := prey(state, action.creature, action.target):
        return defending.begin(state, action.creature, victims, events)
    return state


finish = turns.end_turn


def explain(state: SurviveState, action: Action) -> Violation:
    if not isinstance(action, Steer):
        return explaining.wrong_step(state, action)
    refusal = explaining.cannot_steer(state, action)
    return refusal or NotAdjacent(origin=action.origin, target=action.target)
