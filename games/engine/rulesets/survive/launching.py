"""Set-up: each places its ships, on sea that touches a tile and holds no ship or serpent."""

from functools import cache

from msgspec.structs import replace

from games.engine import explaining, turns
from games.engine.actions import Action, Launch
from games.engine.events import Events, Launched
from games.engine.hexes import AROUND, HEXES, BoardMap
from games.engine.rulesets.survive import violations
from games.engine.rulesets.survive.state import SurviveState
from games.engine.survey import creatures_on
from games.engine.violations import HexHasShip, Violation


@cache
def _at_the_coast(board: BoardMap) -> tuple[Launch, ...]:
    island = frozenset(board.island)
    sea = (hex for hex in HEXES if hex not in island)
    return tuple(Launch(hex) for hex in sea if not island.isdisjoint(AROUND[hex]))


def choices(state: SurviveState) -> list[Action]:
    taken = {*state.ships, *(creature.hex for creature in state.creatures)}
    return [launch for launch in _at_the_coast(state.box.board) if launch.target not in taken]


def perform(state: SurviveState, action: Launch, events: Events) -> SurviveState:
    events.append(Launched(state.seat, action.target))
    return finish(replace(state, ships={**state.ships, action.target: ()}), events)


finish = turns.go_on_with_set_up


def explain(state: SurviveState, action: Action) -> Violation:
    if not isinstance(action, Launch):
        return explaining.wrong_step(state, action)
    if action.target in state.ships:
        return HexHasShip(hex=action.target)
    if creatures_on(state, action.target):
        return violations.ShipOnSerpent()
    return violations.ShipsStartAtTheCoast()
