"""One creature of the rolled kind may swim as far as the number, or dive to any sea hex."""

from msgspec.structs import replace

from games.engine import changes, explaining, turns
from games.engine.actions import DONE, Action, Steer
from games.engine.events import Events
from games.engine.hexes import HEXES, Hex
from games.engine.pieces import Explorer
from games.engine.rulesets.escape import dolphins, meetings, violations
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
    origin, target = action.origin, action.target
    if action.creature != "dolphin" or dolphins.free_dolphins(state, origin):
        state = changes.move_creature(state, action.creature, origin, target, events)
        return _arrive(state, action.creature, target, events)
    # Every dolphin in the hex is paired, so a swimmer must lose its own.
    partners = dolphins.protected_on(state, origin)
    if len(partners) > 1:
        return meetings.ask_for_pick(replace(state, heading=target), "parting", origin)
    return lead_dolphin_away(state, partners[0], target, events)


def lead_dolphin_away(
    state: EscapeState, swimmer: Explorer, target: Hex, events: Events
) -> EscapeState:
    origin = state.explorers[swimmer]
    state = dolphins.part(state, swimmer, events)
    state = changes.move_creature(state, "dolphin", origin, target, events)
    return _arrive(meetings.meet(state, origin, events), "dolphin", target, events)


def _arrive(state: EscapeState, creature: str, hex: Hex, events: Events) -> EscapeState:
    if meetings.stops_on(state, creature, hex):
        return meetings.meet(replace(state, focus=hex, points=0), hex, events)
    return replace(state, focus=hex, points=state.points - 1)


finish = turns.end_turn


def explain(state: EscapeState, action: Action) -> Violation:
    if not isinstance(action, Steer):
        return explaining.wrong_step(state, action)
    if refusal := explaining.cannot_steer(state, action):
        return refusal
    if state.roll and state.roll.dive:
        return violations.DiveElsewhere()
    return NotAdjacent(origin=action.origin, target=action.target)
