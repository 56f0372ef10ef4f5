"""One tile of the outermost ring sinks, and its symbol appears in its place."""

from typing import assert_never

from games.engine import changes, explaining, turns
from games.engine.actions import Action, Sink
from games.engine.effects import Appears, RaisesShip, Whirlpool
from games.engine.events import Events
from games.engine.pieces import Tile
from games.engine.rulesets.escape.attacks import meet
from games.engine.rulesets.escape.state import EscapeState
from games.engine.survey import lowest_tiles
from games.engine.violations import Violation


def choices(state: EscapeState) -> list[Action]:
    return [Sink(hex) for hex in lowest_tiles(state, state.box.terrains)]


def perform(state: EscapeState, action: Sink, events: Events) -> EscapeState:
    hex = action.target
    tile = Tile(state.tiles[hex], state.backs[hex])
    # The step ends before the symbol acts, so that a pick for a dolphin goes on to the roll.
    state = finish(changes.sink_tile(state, hex, state.seat, events), events)
    state = changes.show_back(state, tile, hex, events)
    match effect := state.box.effects[tile.back]:
        case Appears(creature):
            return meet(changes.add_creature(state, creature, hex, events), hex, events)
        case RaisesShip():
            return changes.add_ship(state, hex, events)
        case Whirlpool():
            return changes.whirl(state, hex, effect, events)
        case _:
            assert_never(effect)


finish = turns.go_to_roll


def explain(state: EscapeState, action: Action) -> Violation:
    if not isinstance(action, Sink):
        return explaining.wrong_step(state, action)
    refusal = explaining.cannot_sink(state, action.target, state.box.terrains)
    assert refusal, "any tile of the outermost ring may sink"
    return refusal
