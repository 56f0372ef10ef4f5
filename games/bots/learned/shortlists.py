"""Which actions are worth the network's time. A glance decides; it never makes the choice."""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from games.bots.chart import DISTANCE
from games.bots.learned.beliefs import hexes_from_home
from games.bots.learned.features.grid import CELL, GAPS, SIZE
from games.engine.actions import Action, Embark, Jump, Land, Move, Sail, Sink
from games.engine.hexes import AROUND, Hex
from games.engine.pieces import DOLPHIN, SHIP, SHIP_ROOM, Explorer, explorers_in
from games.engine.species import ToSwimmers
from games.engine.state import State

_FETCHING_RANGE = 3
_REACHING = np.where(GAPS == 0, 1, 0.4 * 0.55**GAPS).astype(np.float32)
"""How much a piece on one cell bears on an explorer on another."""

Stakes = Mapping[Explorer, float]
"""What a seat loses if an explorer is lost: for a rival's, less than nothing."""


def moves(
    state: State, choices: Iterable[Action], values: Stakes
) -> tuple[list[Action], list[Action]]:
    """Those that might serve some purpose, and the rest; one for each set of like explorers."""
    explorers, ships, tiles = state.explorers, state.ships, state.tiles
    own, home = explorers_in(state.colours[state.seat - 1]), hexes_from_home(state.box)
    crews = {name for crew in ships.values() for name in crew}
    waiting = {hex for name, hex in explorers.items() if name in own and name not in crews}
    berths = [hex for hex, crew in ships.items() if len(crew) < SHIP_ROOM]
    by_a_crew = {near for hex, crew in ships.items() if crew for near in AROUND[hex]}
    guarded = {hex for kind, hex in state.creatures if kind == DOLPHIN}
    height = state.box.terrains.index

    def has_purpose(here: Hex, there: Hex) -> bool:
        if home[there] < home[here] or there in guarded:
            return True
        if there not in tiles:
            return there in berths or (here not in tiles and home[there] == home[here])
        return height(tiles[there]) > height(tiles[here]) or _nears(here, there, berths, 2)

    likely: list[Action] = []
    others: list[Action] = []
    seen = set()
    for action in choices:
        if isinstance(action, Sail):
            origin, target = action.origin, action.target
            if ships[origin]:
                is_likely = home[target] <= home[origin] or _nears(origin, target, waiting, 2)
            else:
                is_likely = origin in by_a_crew or _nears(origin, target, waiting, _FETCHING_RANGE)
        elif isinstance(action, (Move, Embark, Jump, Land)):
            name, there = action.explorer, getattr(action, "target", None)
            here = explorers[name]
            key = here, there, type(action), values[name], name in crews, name in state.protected
            if key in seen:
                continue
            seen.add(key)
            is_likely = not isinstance(action, Move) or has_purpose(here, action.target)
        else:
            continue
        (likely if is_likely else others).append(action)
    return likely, others


def _nears(origin: Hex, target: Hex, goals: Iterable[Hex], within: int) -> bool:
    """Whether this step leads toward the nearest of the goals."""
    before, after = DISTANCE[origin], DISTANCE[target]
    nearest = min(map(after.__getitem__, goals), default=within + 1)
    return nearest < within and any(before[goal] > after[goal] == nearest for goal in goals)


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
