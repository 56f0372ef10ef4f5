"""One piece of the rolled kind may go as far as the roll allows, or dive to empty sea.

Only the dive dice have dives, or move dolphins and empty ships.
"""

from msgspec.structs import replace

from games.engine import changes, dolphins, explaining, leading, meetings, repertoire, turns
from games.engine.actions import DONE, Action, Steer
from games.engine.events import Events
from games.engine.hexes import Hex
from games.engine.pieces import DOLPHIN, SHIP
from games.engine.rulesets.survive import defending, violations
from games.engine.rulesets.survive.attacks import meet, prey
from games.engine.rulesets.survive.state import SurviveState
from games.engine.survey import hexes_with, vacant_sea
from games.engine.violations import HexHasShip, Violation


def choices(state: SurviveState) -> list[Action]:
    if not state.points:
        return []
    if state.steered and state.focus:
        moves = _steps(state, state.steered, [state.focus])
    else:
        moves = _first_moves(state)
    if moves:
        moves.append(DONE)
    return moves


def _first_moves(state: SurviveState) -> list[Action]:
    assert state.roll is not None
    moves: list[Action] = []
    for kind in state.box.moved_by(state.roll):
        origins = _empty_ships(state) if kind == SHIP else hexes_with(state, kind)
        if state.roll.dive:
            to_vacant_sea = repertoire.aimed_at(vacant_sea(state))
            for origin in origins:
                moves += to_vacant_sea(repertoire.dives(kind, origin))
        else:
            moves += _steps(state, kind, origins)
        if kind == DOLPHIN:
            moves += [Steer(kind, hex, hex) for hex in origins if _can_pass_on(state, hex)]
    return moves


def _steps(state: SurviveState, kind: str, origins: list[Hex]) -> list[Action]:
    barred = {*state.tiles, *state.ships} if kind == SHIP else state.tiles
    return [
        steer
        for origin in origins
        for steer in repertoire.steers(kind, origin)
        if steer.target not in barred
    ]


def _empty_ships(state: SurviveState) -> list[Hex]:
    return [hex for hex, crew in state.ships.items() if not crew]


def _can_pass_on(state: SurviveState, hex: Hex) -> bool:
    """In place of moving, a paired dolphin may protect another swimmer in its hex."""
    return not dolphins.free_dolphins(state, hex) and bool(dolphins.unprotected_on(state, hex))


def perform(state: SurviveState, action: Steer, events: Events) -> SurviveState:
    kind, origin, target = action.creature, action.origin, action.target
    if kind == DOLPHIN:
        return leading.lead(replace(state, steered=kind), origin, target, meet, events)
    state = replace(state, steered=kind, focus=target, points=state.points - 1)
    if kind == SHIP:
        return changes.sail(state, origin, target, events)
    state = changes.move_creature(state, kind, origin, target, events)
    if meetings.stops_on(state, state.box.species[kind], target):
        return defending.begin(state, kind, prey(state, kind, target), events)
    return state


finish = turns.end_turn


def explain(state: SurviveState, action: Action) -> Violation:
    if not isinstance(action, Steer):
        return explaining.wrong_step(state, action)
    if refusal := explaining.cannot_steer(state, action):
        return refusal
    assert state.roll is not None
    kind, origin, target = action.creature, action.origin, action.target
    if kind == SHIP and state.ships[origin]:
        return violations.ShipIsManned(hex=origin)
    if kind == DOLPHIN and origin == target:
        return violations.NobodyToPassTo(hex=origin)
    if state.roll.dive:
        return violations.DiveToEmptySea(hex=target)
    return explaining.too_far(origin, target) or HexHasShip(hex=target)
