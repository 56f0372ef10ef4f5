"""One tile sinks: the lowest terrain first, and of that the coast. Then its back acts."""

from msgspec.structs import replace

from games.engine import changes, explaining, turns
from games.engine.actions import Action, Sink
from games.engine.events import Events, TileKept
from games.engine.hexes import AROUND, Hex
from games.engine.pieces import SHIP_ROOM, Tile
from games.engine.rulesets.survive import box, picking, violations
from games.engine.rulesets.survive.attacks import attack
from games.engine.rulesets.survive.state import SurviveState
from games.engine.state import Step, Table
from games.engine.survey import afoot, lowest_tiles, sea_around
from games.engine.violations import Violation

LONGER_GAMES = frozenset(["until_last_explorer", "until_last_tile"])
_NEIGHBOURS = {hex: frozenset(around) for hex, around in AROUND.items()}


def choices(state: SurviveState) -> list[Action]:
    lowest = lowest_tiles(state, box.TERRAINS)
    island = set(state.tiles)
    coastal = [hex for hex in lowest if not _NEIGHBOURS[hex] <= island]
    return list(map(Sink, coastal or lowest))


def perform(state: SurviveState, action: Sink, events: Events) -> SurviveState:
    hex = action.target
    tile = Tile(state.tiles[hex], state.backs[hex])
    # The step ends before the back acts, so that a crowded ship can put a pick before the roll.
    state = finish(changes.sink_tile(state, hex, state.seat, events), events)
    if tile.back in box.HAND_BACKS:
        events.append(TileKept(state.seat, tile.terrain, tile.back))
        return replace(state, hands={**state.hands, state.seat: (*state.hands[state.seat], tile)})

    state = changes.show_back(state, tile, hex, events)
    match tile.back:
        case "shark" | "whale":
            return attack(changes.add_creature(state, tile.back, hex, events), hex, events)
        case "ship":
            return _raise_ship(state, hex, events)
        case "volcano" if has_erupted(state):
            return state
        case _:  # A whirlpool, or the volcano of a longer game.
            return _whirl(state, hex, events)


def has_erupted(table: Table) -> bool:
    """In the longer games the volcano is only one more whirlpool."""
    just_turned = table.turned and table.turned[-1].back == "volcano"
    return bool(just_turned) and LONGER_GAMES.isdisjoint(table.options)


def _raise_ship(state: SurviveState, hex: Hex, events: Events) -> SurviveState:
    state = replace(changes.add_ship(state, hex, events), focus=hex)
    if len(afoot(state, hex)) > SHIP_ROOM:
        return replace(state, step=Step.PICK, occasion="ship", points=SHIP_ROOM)
    return picking.finish(state, events)  # All fit, so all board unasked.


def _whirl(state: SurviveState, centre: Hex, events: Events) -> SurviveState:
    spared = ["serpent"] if "serpents_survive_whirlpools" in state.options else []
    for hex in [centre, *sea_around(state, centre)]:
        state = changes.drain(state, hex, events, spared)
    return state


finish = turns.go_to_roll


def explain(state: SurviveState, action: Action) -> Violation:
    if not isinstance(action, Sink):
        return explaining.wrong_step(state, action)
    refusal = explaining.cannot_sink(state, action.target, box.TERRAINS)
    return refusal or violations.CoastFirst(terrain=state.tiles[action.target])
