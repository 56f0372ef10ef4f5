"""Up to three points, shared among a seat's explorers and ships; one sea move for each explorer."""

from msgspec.structs import replace

from games.engine import changes, explaining, repertoire, turns
from games.engine.actions import DONE, Action, Embark, Jump, Land, Move, Play, Sail
from games.engine.events import Events
from games.engine.hexes import AROUND, Hex
from games.engine.pieces import Explorer
from games.engine.rulesets.survive import box, hand, violations
from games.engine.rulesets.survive.attacks import attack
from games.engine.rulesets.survive.state import SurviveState
from games.engine.survey import (
    explorers_of,
    is_swimming,
    open_sails,
    ships_of,
    ships_with_room,
)
from games.engine.violations import Violation

_LANDINGS = frozenset(box.BOARD.landings)


def choices(state: SurviveState) -> list[Action]:
    if not state.points:
        return []
    moves = _moves(state)
    if hand.may_play(state):
        return [*hand.plays(state), *moves, DONE]
    if moves:
        moves.append(DONE)
    return moves


def _moves(state: SurviveState) -> list[Action]:
    """One loop with few calls, because the engine spends more time here than anywhere else."""
    own = explorers_of(state, state.seat)
    if not own:
        return []
    explorers, tiles, ships = state.explorers, state.tiles, state.ships
    berths = ships_with_room(state)
    moves: list[Action] = []
    for explorer in own:
        here = explorers[explorer]
        if here in tiles:
            # Nobody returns to a tile, so one who stands on it still has its sea move.
            moves += repertoire.moves(explorer, here)
            if not berths.isdisjoint(AROUND[here]):
                moves += _boardings(explorer, here, berths)
        elif here in ships and explorer in ships[here]:
            # From a ship, only jumping overboard is a sea move.
            if not berths.isdisjoint(AROUND[here]):
                moves += _boardings(explorer, here, berths)
            if here in _LANDINGS:
                moves.append(Land(explorer))
            if explorer not in state.spent:
                moves.append(Jump(explorer))
        elif explorer not in state.spent:
            # Whatever a swimmer does is its sea move.
            for move in repertoire.moves(explorer, here):
                if move.target not in tiles:
                    moves.append(move)
            if here in berths:
                moves.append(Embark(explorer, here))
            if here in _LANDINGS:
                moves.append(Land(explorer))
    moves += open_sails(state, ships_of(state, state.seat))
    return moves


def _boardings(explorer: Explorer, here: Hex, berths: set[Hex]) -> list[Action]:
    return [Embark(explorer, hex) for hex in AROUND[here] if hex in berths]


def perform(
    state: SurviveState, action: Play | Sail | Move | Embark | Jump | Land, events: Events
) -> SurviveState:
    if isinstance(action, Play):
        return hand.play(state, action, events)
    state = replace(state, points=state.points - 1)
    if isinstance(action, Sail):
        state = changes.sail(state, action.origin, action.target, events)
        return attack(state, action.target, events)

    explorer = action.explorer
    if _is_sea_move(state, action):
        state = replace(state, spent=state.spent | {explorer})
    if isinstance(action, Move):
        state = changes.move(state, explorer, action.target, events)
    elif isinstance(action, Embark):
        state = changes.board(state, explorer, action.target, events)
    elif isinstance(action, Jump):
        state = changes.jump(state, explorer, events)
    else:
        return changes.land(state, explorer, events)
    return attack(state, state.explorers[explorer], events)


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
            return explaining.cannot_go(state, action, box.BOARD.landings) or spent
    return explaining.wrong_step(state, action)
