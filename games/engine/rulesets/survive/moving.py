"""Up to three points, shared among a seat's explorers and ships; one sea move for each explorer."""

from msgspec.structs import replace

from games.engine import changes, explaining, turns
from games.engine.actions import DONE, Action, Board, Jump, Land, Move, Play, Sail
from games.engine.events import Events
from games.engine.hexes import AROUND, Hex
from games.engine.pieces import Explorer
from games.engine.refusals import Refusal
from games.engine.rulesets.survive import box, hand, refusals
from games.engine.rulesets.survive.attacks import attack
from games.engine.rulesets.survive.state import SurviveState
from games.engine.survey import (
    explorers_of,
    is_swimming,
    open_water_around,
    sea_around,
    ships_of,
    ships_with_room,
)


def choices(state: SurviveState) -> list[Action]:
    moves = _moves(state) if state.points else []
    if hand.may_play(state):
        return [*hand.plays(state), *moves, DONE]
    return [*moves, DONE] if moves else []


def _moves(state: SurviveState) -> list[Action]:
    own = explorers_of(state, state.seat)
    if not own:
        return []
    berths = ships_with_room(state)
    moves: list[Action] = []
    for explorer in own:
        here = state.explorers[explorer]
        if here in state.tiles:
            moves += _from_tile(explorer, here, berths)
        elif explorer in state.ships.get(here, ()):
            moves += _from_ship(state, explorer, here, berths)
        elif explorer not in state.spent:
            moves += _from_water(state, explorer, here, berths)
    ships = ships_of(state, state.seat)
    return moves + [Sail(ship, hex) for ship in ships for hex in open_water_around(state, ship)]


def _from_tile(explorer: Explorer, here: Hex, berths: set[Hex]) -> list[Action]:
    """Nobody returns to a tile, so one who stands on it still has its sea move."""
    moves: list[Action] = [Move(explorer, hex) for hex in AROUND[here]]
    return moves + _boardings(explorer, here, berths)


def _from_ship(
    state: SurviveState, explorer: Explorer, here: Hex, berths: set[Hex]
) -> list[Action]:
    moves = _boardings(explorer, here, berths)
    if here in box.BOARD.landings:
        moves.append(Land(explorer))
    if explorer not in state.spent:
        moves.append(Jump(explorer))
    return moves


def _from_water(
    state: SurviveState, explorer: Explorer, here: Hex, berths: set[Hex]
) -> list[Action]:
    """Whatever a swimmer does is its sea move."""
    moves: list[Action] = [Move(explorer, hex) for hex in sea_around(state, here)]
    if here in berths:
        moves.append(Board(explorer, here))
    if here in box.BOARD.landings:
        moves.append(Land(explorer))
    return moves


def _boardings(explorer: Explorer, here: Hex, berths: set[Hex]) -> list[Action]:
    if berths.isdisjoint(AROUND[here]):
        return []
    return [Board(explorer, hex) for hex in AROUND[here] if hex in berths]


def perform(
    state: SurviveState, action: Play | Sail | Move | Board | Jump | Land, events: Events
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
    match action:
        case Move():
            state = changes.move(state, explorer, action.target, events)
        case Board():
            state = changes.board(state, explorer, action.target, events)
        case Jump():
            state = changes.jump(state, explorer, events)
        case Land():
            return changes.land(state, explorer, events)
    return attack(state, state.explorers[explorer], events)


def _is_sea_move(state: SurviveState, action: Move | Board | Jump | Land) -> bool:
    """Any move that starts or ends in the water."""
    if isinstance(action, Move):
        return action.target not in state.tiles
    return isinstance(action, Jump) or is_swimming(state, action.explorer)


finish = turns.go_to_sinking


def explain(state: SurviveState, action: Action) -> Refusal:
    match action:
        case Play():
            return hand.explain(state, action)
        case Sail():
            return explaining.cannot_sail(state, action) or refusals.NobodyLeftToMove()
        case Move() | Board() | Jump() | Land():
            spent = refusals.SeaMoveSpent(explorer=action.explorer)
            return explaining.cannot_go(state, action, box.BOARD.landings) or spent
    return explaining.wrong_step(state, action)
