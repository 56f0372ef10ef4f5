"""Up to three moves, shared among a seat's Atlanteans and ships; each swims at most one hex."""

from collections import Counter
from typing import assert_never

from msgspec.structs import replace

from games.engine import changes, dolphins, explaining, repertoire, turns
from games.engine.actions import DONE, Action, Embark, Jump, Land, Move, Sail
from games.engine.events import Events
from games.engine.hexes import AROUND, Hex
from games.engine.pieces import Explorer
from games.engine.rulesets.escape import violations
from games.engine.rulesets.escape.attacks import meet
from games.engine.rulesets.escape.state import EscapeState
from games.engine.survey import (
    explorers_of,
    is_aboard,
    open_sails,
    open_swims,
    ships_of,
    ships_with_room,
)
from games.engine.violations import TileFull, Violation


def full_tiles(state: EscapeState) -> set[Hex]:
    standing, room = Counter(state.explorers.values()), state.box.tile_room
    return {hex for hex, count in standing.items() if count >= room and hex in state.tiles}


def choices(state: EscapeState) -> list[Action]:
    own = explorers_of(state, state.seat)
    if not own or not state.points:
        return []
    berths, full = ships_with_room(state), full_tiles(state)
    moves = [move for explorer in own for move in _moves_of(state, explorer, berths, full)]
    moves += _sails(state)
    return [*moves, DONE] if moves else []


def _moves_of(
    state: EscapeState, explorer: Explorer, berths: set[Hex], full: set[Hex]
) -> list[Action]:
    here = state.explorers[explorer]
    boardings: list[Action] = [Embark(explorer, hex) for hex in AROUND[here] if hex in berths]
    if here in state.tiles:
        walks = [move for move in repertoire.moves(explorer, here) if move.target not in full]
        return [*walks, *boardings]
    moves: list[Action] = [Land(explorer)] if here in state.box.board.landings else []
    if is_aboard(state, explorer):
        return [*moves, *boardings, Jump(explorer)]
    if here in berths:
        moves.append(Embark(explorer, here))
    if explorer not in state.spent:
        moves += open_swims(state, explorer)
    return moves


def _sails(state: EscapeState) -> list[Action]:
    """A ship keeps out of the hex of any creature that sinks ships."""
    wreckers = state.box.wreckers
    barred = {hex for kind, hex in state.creatures if kind in wreckers}
    sails = open_sails(state, ships_of(state, state.seat))
    return [sail for sail in sails if sail.target not in barred]


def perform(
    state: EscapeState, action: Sail | Move | Embark | Jump | Land, events: Events
) -> EscapeState:
    state = replace(state, points=state.points - 1)
    if isinstance(action, Sail):
        return changes.sail(state, action.origin, action.target, events)

    explorer = action.explorer
    here = state.explorers[explorer]
    match action:
        case Move() if action.target in state.tiles:
            return changes.move(state, explorer, action.target, events)
        case Move():
            state = dolphins.move(state, explorer, action.target, events)
            return meet(replace(state, spent=state.spent | {explorer}), action.target, events)
        case Jump():
            state = changes.jump(state, explorer, events)
            return meet(replace(state, spent=state.spent | {explorer}), here, events)
        case Embark():
            state = dolphins.leave_water(state, explorer, events)
            state = changes.board(state, explorer, action.target, events)
            return meet(state, action.target, events)
        case Land():
            state = dolphins.leave_water(state, explorer, events)
            return meet(changes.land(state, explorer, events), here, events)
        case _:
            assert_never(action)


finish = turns.go_to_sinking


def explain(state: EscapeState, action: Action) -> Violation:
    match action:
        case Sail():
            return explaining.cannot_sail(state, action) or violations.WayBarred(hex=action.target)
        case Move() | Embark() | Jump() | Land():
            if refusal := explaining.cannot_go(state, action, state.box.board.landings):
                return refusal
            if isinstance(action, Move) and action.target in state.tiles:
                return TileFull(hex=action.target)
            return violations.SwimSpent(explorer=action.explorer)
        case _:
            return explaining.wrong_step(state, action)
