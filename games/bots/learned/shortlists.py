"""Which actions are worth the network's time. A glance decides; it never makes the choice."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

import numpy as np

from games.bots.chart import DISTANCE
from games.bots.learned.beliefs import hexes_from_home
from games.bots.learned.grid import CELL, GAPS, SIZE
from games.engine.actions import Action, Embark, Jump, Land, Move, Sail, Sink
from games.engine.hexes import AROUND, Hex
from games.engine.pieces import DOLPHIN, SHIP, SHIP_ROOM, Explorer, explorers_in
from games.engine.species import ToSwimmers
from games.engine.state import State

_FETCHING_RANGE = 4
_REACHING = np.where(GAPS == 0, 1, 0.4 * 0.55**GAPS).astype(np.float32)
"""How much a piece on one cell bears on an explorer on another."""

Stakes = Mapping[Explorer, float]
"""What a seat loses if an explorer is lost: for a rival's, less than nothing."""


def moves(state: State, choices: Iterable[Action], values: Stakes) -> Iterator[Action]:
    """Those that might serve some purpose, and one for each set of like explorers."""
    explorers, ships, tiles = state.explorers, state.ships, state.tiles
    own, home = explorers_in(state.colours[state.seat - 1]), hexes_from_home(state.box)
    crews = {name for crew in ships.values() for name in crew}
    waiting = {hex for name, hex in explorers.items() if name in own and name not in crews}
    berths = [hex for hex, crew in ships.items() if len(crew) < SHIP_ROOM]
    by_a_crew = {near for hex, crew in ships.items() if crew for near in (hex, *AROUND[hex])}
    seen = set()
    for action in choices:
        if isinstance(action, Sail):
            origin, target = action.origin, action.target
            if origin in by_a_crew or target in by_a_crew or _nears(origin, target, waiting):
                yield action
        elif isinstance(action, Move | Embark | Jump | Land):
            name, there = action.explorer, getattr(action, "target", None)
            here = explorers[name]
            key = here, there, type(action), values[name], name in crews, name in state.protected
            if key in seen:
                continue
            seen.add(key)
            if isinstance(action, Move) and here in tiles and home[action.target] >= home[here]:
                height = state.box.terrains.index
                climbs = there in tiles and height(tiles[action.target]) > height(tiles[here])
                if not climbs and not _nears(here, action.target, berths):
                    continue
            yield action


def _nears(origin: Hex, target: Hex, goals: Iterable[Hex]) -> bool:
    before, after = DISTANCE[origin], DISTANCE[target]
    return any(after[goal] < before[goal] <= _FETCHING_RANGE for goal in goals)


def sinks(state: State, choices: Sequence[Action], stakes: Stakes) -> list[Sink]:
    """The most promising first."""
    at_stake = dict.fromkeys(AROUND, 0.0)
    for name, hex in state.explorers.items():
        at_stake[hex] += stakes[name]

    def loss(sink: Sink) -> float:
        return at_stake[sink.target] + 0.25 * sum([at_stake[hex] for hex in AROUND[sink.target]])

    return sorted([each for each in choices if isinstance(each, Sink)], key=loss)


def prey(state: State, kind: str) -> dict[Explorer, Hex]:
    """Those whom such a creature could harm where they are."""
    eats = state.box.species[kind].swimmers is ToSwimmers.EATS
    wrecks = kind in state.box.wreckers
    return {
        name: hex
        for name, hex in state.explorers.items()
        if hex not in state.tiles
        and (wrecks if name in state.ships.get(hex, ()) else eats and name not in state.protected)
    }


def appeal(state: State, kind: str, stakes: Stakes) -> list[float]:
    """For each cell, roughly what it is worth to have such a piece there."""
    gains = np.zeros(SIZE, np.float32)
    hunted = {} if kind in (SHIP, DOLPHIN) else prey(state, kind)
    for name, hex in state.explorers.items():
        is_afoot = name not in state.ships.get(hex, ())
        if name in hunted:
            gains[CELL[hex]] -= stakes[name]
        elif kind not in (SHIP, DOLPHIN):
            gains[CELL[hex]] -= 0.1 * stakes[name] * (hex in state.tiles)
        elif is_afoot and (kind == SHIP or hex not in state.tiles):
            gains[CELL[hex]] += stakes[name]
    by_cell: list[float] = (_REACHING @ gains).tolist()
    return by_cell
