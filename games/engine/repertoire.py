"""Actions that the board's shape allows, built once. The rules choose among them.

Listing the choices is most of the engine's work, and building an action costs more than finding it.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from operator import itemgetter

from games.engine.actions import Action, Move, Place, Play, Sail, Steer
from games.engine.hexes import AROUND, HEXES, Hex
from games.engine.pieces import Explorer

SAILS = {origin: tuple((hex, Sail(origin, hex)) for hex in AROUND[origin]) for origin in HEXES}
"""From each hex: every sail, with its target."""


@cache
def moves(explorer: Explorer, origin: Hex) -> tuple[Move, ...]:
    return tuple(Move(explorer, hex) for hex in AROUND[origin])


@cache
def steers(creature: str, origin: Hex) -> tuple[Steer, ...]:
    return tuple(Steer(creature, origin, hex) for hex in AROUND[origin])


ByTarget = Mapping[Hex, Action]


@cache
def place(colour: str | None, value: int | None) -> ByTarget:
    return {hex: Place(colour, value, hex) for hex in HEXES}


@cache
def summons(back: str, origin: Hex) -> ByTarget:
    return {hex: Play(back, origin, hex) for hex in HEXES}


@cache
def dives(kind: str, origin: Hex) -> ByTarget:
    return {hex: Steer(kind, origin, hex) for hex in HEXES}


def aimed_at(targets: Sequence[Hex]) -> Callable[[ByTarget], Sequence[Action]]:
    """Takes the actions with these targets out of any of the three tables above, all at once."""
    if len(targets) > 1:  # With fewer, `itemgetter` gives no tuple.
        return itemgetter(*targets)
    return lambda actions: [actions[hex] for hex in targets]
