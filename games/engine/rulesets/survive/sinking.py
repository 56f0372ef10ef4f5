"""One tile sinks: the lowest terrain first, and of that the coast. Then its back acts."""

from typing import assert_never

from msgspec.structs import replace

from games.engine import changes, explaining, turns
from games.engine.actions import Action, Sink
from games.engine.effects import Appears, Erupts, Kept, RaisesShip, Whirlpool
from games.engine.events import Events, TileKept
from games.engine.hexes import AROUND, Hex
from games.engine.pieces import SHIP, SHIP_ROOM, Tile
from games.engine.rulesets.survive import picking, violations
from games.engine.rulesets.survive.attacks import meet
from games.engine.rulesets.survive.state import SurviveState
from games.engine.state import Step
from games.engine.survey import afoot, lowest_tiles
from games.engine.violations import Violation

_NEIGHBOURS = {hex: frozenset(around) for hex, around in AROUND.items()}


def choices(state: SurviveState) -> list[Action]:
    lowest = lowest_tiles(state, state.box.terrains)
    island = set(state.tiles)
    coastal = [hex for hex in lowest if not _NEIGHBOURS[hex] <= island]
    return list(map(Sink, coastal or lowest))


def perform(state: SurviveState, action: Sink, events: Events) -> SurviveState:
    hex = action.target
    tile = Tile(state.tiles[hex], state.backs[hex])
    # The step ends before the back acts, so that a ship or dolphin can put a pick before the roll.
    state = finish(changes.sink_tile(state, hex, state.seat, events), events)
    effect = state.box.effects[tile.back]
    if isinstance(effect, Kept):
        events.append(TileKept(state.seat, tile.terrain, tile.back))
        return replace(state, hands={**state.hands, state.seat: (*state.hands[state.seat], tile)})

    state = changes.show_back(state, tile, hex, events)
    match effect:
        case Appears(creature):
            return meet(changes.add_creature(state, creature, hex, events), hex, events)
        case RaisesShip():
            return _raise_ship(state, hex, events)
        case Whirlpool():
            return changes.whirl(state, hex, effect, events)
        case Erupts():
            return state  # `has_erupted` now ends the game.
        case _:
            assert_never(effect)


def has_erupted(state: SurviveState) -> bool:
    return bool(state.turned) and isinstance(state.box.effects[state.turned[-1].back], Erupts)


def _raise_ship(state: SurviveState, hex: Hex, events: Events) -> SurviveState:
    state = replace(changes.add_ship(state, hex, events), focus=hex)
    if len(afoot(state, hex)) > SHIP_ROOM:
        return replace(state, step=Step.PICK, occasion=SHIP, points=SHIP_ROOM)
    return picking.fill_ship(state, events)


finish = turns.go_to_roll


def explain(state: SurviveState, action: Action) -> Violation:
    if not isinstance(action, Sink):
        return explaining.wrong_step(state, action)
    refusal = explaining.cannot_sink(state, action.target, state.box.terrains)
    return refusal or violations.CoastFirst(terrain=state.tiles[action.target])
