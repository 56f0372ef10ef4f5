"""Ways that pieces come, go and move. Each returns the next state and tells `events` of it.

These decide nothing: the rulesets say when each one happens.
"""

from collections.abc import Collection, Mapping
from functools import cache
from typing import TypeVar, cast

from msgspec.structs import replace

from games.engine import events as told
from games.engine.effects import Whirlpool
from games.engine.events import Events
from games.engine.hexes import AROUND, Hex, nearest_isle
from games.engine.pieces import Creature, Explorer, Seat, Tile
from games.engine.state import StateT
from games.engine.survey import afoot, creatures_on

T = TypeVar("T")

# Looking one up is several times as quick as making it.
_creature = cache(Creature)


def without_keys(mapping: Mapping[str, T], *keys: str) -> dict[str, T]:
    # Once a dict has lost a key, `copy` is several times as quick as `dict`.
    rest = cast("dict[str, T]", mapping).copy()
    for key in keys:
        del rest[key]
    return rest


def without_one(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    index = items.index(item)
    return items[:index] + items[index + 1 :]


def place(state: StateT, explorer: Explorer, hex: Hex, events: Events) -> StateT:
    events.append(told.Placed(explorer, hex))
    return replace(state, explorers={**state.explorers, explorer: hex})


def move(state: StateT, explorer: Explorer, target: Hex, events: Events) -> StateT:
    """Walk onto a tile, or go into or through the water."""
    happened = told.Walked if target in state.tiles else told.Swam
    events.append(happened(explorer, state.explorers[explorer], target))
    return replace(state, explorers={**state.explorers, explorer: target})


def _ships_without(state: StateT, explorer: Explorer) -> Mapping[Hex, tuple[Explorer, ...]]:
    here = state.explorers[explorer]
    if explorer not in state.ships.get(here, ()):
        return state.ships
    return {**state.ships, here: without_one(state.ships[here], explorer)}


def board(state: StateT, explorer: Explorer, ship: Hex, events: Events) -> StateT:
    events.append(told.Boarded(explorer, state.explorers[explorer], ship))
    ships = {**_ships_without(state, explorer), ship: (*state.ships[ship], explorer)}
    return replace(state, ships=ships, explorers={**state.explorers, explorer: ship})


def jump(state: StateT, explorer: Explorer, events: Events) -> StateT:
    events.append(told.Jumped(explorer, state.explorers[explorer]))
    return replace(state, ships=_ships_without(state, explorer))


def land(state: StateT, explorer: Explorer, events: Events) -> StateT:
    here = state.explorers[explorer]
    events.append(told.Landed(explorer, here))
    return replace(
        state,
        ships=_ships_without(state, explorer),
        explorers=without_keys(state.explorers, explorer),
        safe={**state.safe, explorer: nearest_isle(here)},
    )


def lose(
    state: StateT, victims: Collection[Explorer], hex: Hex, cause: str, events: Events
) -> StateT:
    """Remove explorers who are not aboard."""
    if not victims:
        return state
    events.append(told.Lost(tuple(victims), hex, cause))
    return replace(
        state,
        explorers=without_keys(state.explorers, *victims),
        protected=state.protected.difference(victims),
        lost=(*state.lost, *victims),
    )


def add_ship(state: StateT, hex: Hex, events: Events) -> StateT:
    events.append(told.ShipAppeared(hex))
    return replace(state, ships={**state.ships, hex: ()})


def sail(state: StateT, origin: Hex, target: Hex, events: Events) -> StateT:
    crew = state.ships[origin]
    events.append(told.Sailed(origin, target, crew))
    ships = without_keys(state.ships, origin)
    ships[target] = crew
    explorers = {**state.explorers, **dict.fromkeys(crew, target)} if crew else state.explorers
    return replace(state, ships=ships, explorers=explorers)


def sink_ship(state: StateT, hex: Hex, cause: str, events: Events) -> StateT:
    """Remove a ship, which leaves its crew swimming."""
    events.append(told.ShipSunk(hex, state.ships[hex], cause))
    return replace(state, ships=without_keys(state.ships, hex))


def add_creature(state: StateT, kind: str, hex: Hex, events: Events) -> StateT:
    events.append(told.CreatureAppeared(kind, hex))
    return replace(state, creatures=(*state.creatures, _creature(kind, hex)))


def move_creature(state: StateT, kind: str, origin: Hex, target: Hex, events: Events) -> StateT:
    events.append(told.CreatureMoved(kind, origin, target))
    others = without_one(state.creatures, _creature(kind, origin))
    return replace(state, creatures=(*others, _creature(kind, target)))


def remove_creature(state: StateT, kind: str, hex: Hex, cause: str, events: Events) -> StateT:
    events.append(told.CreatureRemoved(kind, hex, cause))
    return replace(state, creatures=without_one(state.creatures, _creature(kind, hex)))


def sink_tile(state: StateT, hex: Hex, sinker: Seat | None, events: Events) -> StateT:
    """Remove a tile unseen, which leaves those who stood on it swimming."""
    events.append(told.TileSunk(sinker, hex, state.tiles[hex]))
    return replace(
        state, tiles=without_keys(state.tiles, hex), backs=without_keys(state.backs, hex)
    )


def show_back(state: StateT, tile: Tile, hex: Hex, events: Events) -> StateT:
    events.append(told.TileTurned(hex, tile.back))
    return replace(state, turned=(*state.turned, tile))


def _drain(state: StateT, hex: Hex, spared: Collection[str], events: Events) -> StateT:
    """A whirlpool takes every ship, explorer and creature in a hex, but for `spared` creatures."""
    if hex in state.ships:
        state = sink_ship(state, hex, "whirlpool", events)
    state = lose(state, afoot(state, hex), hex, "whirlpool", events)
    for kind in creatures_on(state, hex):
        if kind not in spared:
            state = remove_creature(state, kind, hex, "whirlpool", events)
    return state


def whirl(state: StateT, centre: Hex, whirlpool: Whirlpool, events: Events) -> StateT:
    """The backs of any tiles that it takes stay unseen."""
    for hex in [centre, *AROUND[centre]]:
        if hex in state.tiles and whirlpool.takes_land:
            state = sink_tile(state, hex, None, events)
        if hex not in state.tiles:
            state = _drain(state, hex, whirlpool.spares, events)
    return state
