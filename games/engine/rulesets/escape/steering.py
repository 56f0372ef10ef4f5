"""One creature of the rolled kind may swim as far as the number, or dive to any sea hex."""

from msgspec.structs import replace

from games.engine import changes, explaining, leading, meetings, turns
from games.engine.actions import DONE, Action, Steer
from games.engine.events import Events
from games.engine.hexes import HEXES, Hex
from games.engine.pieces import DOLPHIN
from games.engine.rulesets.escape import violations
from games.engine.rulesets.escape.attacks import meet
from games.engine.rulesets.escape.state import EscapeState
from games.engine.survey import hexes_with, sea_around
from games.engine.violations import NotAdjacent, Violation


def choices(state: EscapeState) -> list[Action]:
    assert state.roll is not None
    if not state.points:
        return []
    creature = state.roll.creature
    origins = [state.focus] if state.focus else hexes_with(state, creature)
    targets_from = _other_sea if state.roll.dive else sea_around
    moves = [
        Steer(creature, origin, target)
        for origin in origins
        for target in targets_from(state, origin)
    ]
    return [*moves, DONE] if moves else []


def _other_sea(state: EscapeState, origin: Hex) -> list[Hex]:
    return [hex for hex in HEXES if hex not in state.tiles and hex != origin]


def perform(state: EscapeState, action: Steer, events: Events) -> EscapeState:
    creature, target = action.creature, action.target
    if creature == DOLPHIN:
        return leading.lead(replace(state, steered=creature), action.origin, target, meet, events)
    state = changes.move_creature(state, creature, action.origin, target, events)
    if meetings.stops_on(state, state.box.species[creature], target):
        return meet(replace(state, steered=creature, focus=target, points=0), target, events)
    return replace(state, steered=creature, focus=target, points=state.points - 1)


finish = turns.end_turn


def explain(state: EscapeState, action: Action) -> Violation:
    if not isinstance(action, Steer):
        return explaining.wrong_step(state, action)
    if refusal := explaining.cannot_steer(state, action):
        return refusal
    if state.roll and state.roll.dive:
        return violations.DiveElsewhere()
    return NotAdjacent(origin=action.origin, target=action.target)
