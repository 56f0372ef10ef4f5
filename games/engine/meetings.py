"""Pieces meet in a hex: a ship sinks, then dolphins pair, then swimmers are eaten.

Each game says what becomes of the ship, in its own `meet`. The rest is the same in both.
"""

from collections.abc import Callable
from typing import assert_never

from games.engine import changes, dolphins
from games.engine.events import Events
from games.engine.hexes import Hex
from games.engine.pieces import DOLPHIN
from games.engine.species import Species, ToSwimmers
from games.engine.state import State, StateT, Table

Meet = Callable[[StateT, Hex, Events], StateT]
"""Settles a hex. If there is a choice of whom to protect, it waits for a pick."""


def species_on(state: State, hex: Hex) -> list[str]:
    """Each kind of creature in a hex, once, in the order in which they attack."""
    present = [creature.kind for creature in state.creatures if creature.hex == hex]
    return [kind for kind in state.box.species if kind in present] if len(present) > 1 else present


def stops_on(table: Table, species: Species, hex: Hex) -> bool:
    """Whether such a creature finds something to attack, or to protect, in this sea hex."""
    if hex in table.ships and species.sinks_ship(is_manned=bool(table.ships[hex])):
        return True
    is_occupied = hex in table.explorers.values()
    return is_occupied and species.seeks_swimmers and bool(dolphins.unprotected_on(table, hex))


def wrecker(state: State, hex: Hex, present: list[str]) -> str | None:
    """Which of the creatures `present` sinks the ship in this hex, if any does."""
    if hex in state.ships:
        for kind in present:
            if state.box.species[kind].sinks_ship(is_manned=bool(state.ships[hex])):
                return kind
    return None


def in_the_water(state: StateT, hex: Hex, present: list[str], events: Events) -> StateT:
    """Free dolphins take swimmers, and whoever is left over is eaten."""
    if DOLPHIN in present:
        swimmers, free = dolphins.unprotected_on(state, hex), dolphins.free_dolphins(state, hex)
        if 0 < free < len(swimmers):
            return dolphins.ask_for_pick(state, dolphins.PAIRING, hex)
        for swimmer in swimmers[:free]:
            state = dolphins.pair(state, swimmer, events)
    for kind in present:
        match deed := state.box.species[kind].swimmers:
            case ToSwimmers.EATS:
                return changes.lose(state, dolphins.unprotected_on(state, hex), hex, kind, events)
            case ToSwimmers.NOTHING | ToSwimmers.PROTECTS:
                pass
            case _:
                assert_never(deed)
    return state
