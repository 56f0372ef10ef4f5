"""Actions that the board's shape allows, built once. The rules choose among them.

Listing the choices is most of the engine's work, and building an action costs more than finding it.
"""

from collections.abc import Callable
from functools import cache

from games.engine.actions import Move, Place, Play, Sail, Steer
from games.engine.hexes import AROUND, HEXES, Hex
from games.engine.pieces import Explorer


@cache
def moves(explorer: Explorer, origin: Hex) -> tuple[Move, ...]:
    return tuple(Move(explorer, hex) for hex in AROUND[origin])


@cache
def sails(origin: Hex) -> tuple[tuple[Hex, Sail], ...]:
    """Each with its target."""
    return tuple((hex, Sail(origin, hex)) for hex in AROUND[origin])


@cache
def steers(creature: str, origin: Hex) -> tuple[Steer, ...]:
    return tuple(Steer(creature, origin, hex) for hex in AROUND[origin])


@cache
def place(colour: str | None, value: int | None) -> Callable[[Hex], Place]:
    """Gives the action for each target."""
    return {hex: Place(colour, value, hex) for hex in HEXES}.__getitem__


@cache
def summons(back: str, origin: Hex) -> Callable[[Hex], Play]:
    """Gives the action for each target."""
    return {hex: Play(back, origin, hex) for hex in HEXES}.__getitem__


@cache
def dives(kind: str, origin: Hex) -> Callable[[Hex], Steer]:
    """Gives the action for each target."""
    return {hex: Steer(kind, origin, hex) for hex in HEXES}.__getitem__
