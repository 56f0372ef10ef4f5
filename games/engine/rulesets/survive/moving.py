"""Up to three points, shared among a seat's explorers and ships; one sea move for each explorer."""

from typing import assert_never

from msgspec.structs import replace

from games.engine import changes, dolphins, explaining, repertoire, turns
from games.engine.actions import DONE, Action, Embark, Jump, Land, Move, Play, Sail
from games.engine.events import Events
from games.engine.hexes import AROUND
from games.engine.pieces import Explorer
from games.engine.rulesets.survive import hand, violations
from games.engine.rulesets.survive.attacks import meet
from games.engine.rulesets.survive.state import SurviveState
from games.engine.survey import (
    explorers_of,
    is_swimming,
    open_sails,
    ships_of,
    ships_with_room,
)
from games.engine.violations import Violation


def choices(state: SurviveState) -> list[Action]:
    if not state.points:
        return []
    moves = _moves(state)
    if hand.may_play(state):
        plays = hand.plays(state)
        plays += [*moves, DONE]
        return plays
    if moves:
        moves.append(DONE)
    return moves


def _moves(state: SurviveState) -> list[Action]:
    """One loop with few calls, because the engine spends more time here than anywhere else."""
    own = explorers_of(state, state.seat)
    if not own:
        return []
    explorers, tiles, ships, spent = state.explorers, state.tiles, state.ships, state.spent
    berths, landings = ships_with_room(state), state.box.board.landings
    moves: list[Action] = []
    for explorer in own:
        here = explorers[explorer]
        if here in tiles:
            # Nobody returns to a tile, so one who stands on it still has its sea move.
            moves += repertoire.moves(explorer, here)
            for ship in AROUND[here]:
                if ship in berths:
                    moves.append(Embark(explorer, ship))
        elif here in ships and explorer in ships[here]:
            # From a ship, only jumping overboard is a sea move.
            for ship in AROUND[here]:
                if ship in berths:
                    moves.append(Embark(explorer, ship))
            if here in landings:
                moves.append(Land(explorer))
            if explorer not in spent:
                moves.append(Jump(explorer))
        elif explorer not in spent:
            # Whatever a swimmer does is its sea move.
            for move in repertoire.moves(explorer, here):
                if move.target not in tiles:
                    moves.append(move)
            if here in berths:
                moves.append(Embark(explorer, here))
            if here in landings:
                moves.append(Land(explorer))
    moves += open_sails(state, ships_of(state, state.seat))
    return moves


def perform(
    state: SurviveState, action: Play | Sail | Move | Embark | Jump | Land, events: Events
) -> SurviveState:
    if isinstance(action, Play):
        return hand.play(state, action, events)
    if isinstance(action, Sail):
        state = changes.sail(state, action.origin, action.target, events)
        return meet(replace(state, points=state.points - 1), action.target, events)

    explorer = action.explorer
    spent = state.spent | {explorer} if _is_sea_move(state, action) else state.spent
    state = replace(state, points=state.points - 1, spent=spent)
    # Not a `match`, whose class patterns cost several times as much.
    if isinstance(action, Move):
        state = dolphins.move(state, explorer, action.target, events)
    elif isinstance(action, Embark):
        state = dolphins.leave_water(state, explorer, events)
        state = changes.board(state, explorer, action.target, events)
    elif isinstance(action, Jump):
        state = changes.jump(state, explorer, events)
    elif isinstance(action, Land):
        return _land(state, explorer, events)
    else:
        assert_never(action)
    return meet(state, state.explorers[explorer], events)


def _land(state: SurviveState, explorer: Explorer, events: Events) -> SurviveState:
    here, had_dolphin = state.explorers[explorer], explorer in state.protected
    state = changes.land(dolphins.leave_water(state, explorer, events), explorer, events)
    return meet(state, here, events) if had_dolphin else state


def _is_sea_move(state: SurviveState, action: Move | Embark | Jump | Land) -> bool:
    """Any move that starts or ends in the water."""
    if isinstance(action, Move):
        return action.target not in state.tiles
    return isinstance(action, Jump) or is_swimming(state, action.explorer)


finish = turns.go_to_sinking


def explain(state: SurviveState, action: Action) -> Violation:
    match action:
        case Play():
            return hand.explain(state, action)
        case Sail():
            return explaining.cannot_sail(state, action) or violations.NobodyLeftToMove()
        case Move() | Embark() | Jump() | Land():
            spent = violations.SeaMoveSpent(explorer=action.explorer)
            return explaining.cannot_go(state, action, state.box.board.landings) or spent
        case _:
            return explaining.wrong_step(state, action)
