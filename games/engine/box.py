"""All that one table plays with, as a frozen value. Each ruleset packs its own for its options.

The rules, `imagine`, the notation, the bots, Help and the rules pages learn from a box which tiles,
dice and creatures there are, and what each does.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from types import MappingProxyType
from typing import assert_never

from games.engine.effects import (
    Appears,
    Effect,
    Erupts,
    Kept,
    RaisesShip,
    Repels,
    Ride,
    Summons,
    Whirlpool,
)
from games.engine.hexes import BoardMap, Hex
from games.engine.pieces import DOLPHIN, SHIP, STARFISH, Roll, Tile
from games.engine.species import Species, ToSwimmers


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Box:
    board: BoardMap
    terrains: tuple[str, ...]
    """In the order of sinking."""
    heaps: tuple[tuple[tuple[Hex, ...], tuple[Tile, ...]], ...]
    """The island, as heaps of tiles that are each shuffled onto their own hexes."""
    effects: Mapping[str, Effect]
    """What each back does."""
    species: Mapping[str, Species]
    """What each creature does. Where several could attack, the first does."""
    rolls: tuple[Roll, ...]
    """Every way that the dice can fall, all equally likely. The draw depends on their order."""
    dives_attack: bool = False
    """Whether a dive may end among other pieces, or only on empty sea."""

    def __post_init__(self) -> None:
        for field in fields(self):
            if isinstance(value := getattr(self, field.name), dict):
                object.__setattr__(self, field.name, MappingProxyType(value.copy()))
        self._check()

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"

    @cached_property
    def tiles(self) -> tuple[Tile, ...]:
        return tuple(tile for _hexes, heap in self.heaps for tile in heap)

    @cached_property
    def hand_backs(self) -> Mapping[str, Kept]:
        """Those that go to the sinker's hand, and do not act at once."""
        kept = {back: does for back, does in self.effects.items() if isinstance(does, Kept)}
        return MappingProxyType(kept)

    @cached_property
    def steerable(self) -> tuple[str, ...]:
        """Every kind of piece that the dice can move."""
        kinds = (roll.creature for roll in self.rolls if roll.creature != STARFISH)
        return tuple(dict.fromkeys(kinds))

    @cached_property
    def wreckers(self) -> frozenset[str]:
        """The creatures that sink a manned ship."""
        return frozenset(k for k, each in self.species.items() if each.sinks_ship(is_manned=True))

    def moved_by(self, roll: Roll) -> tuple[str, ...]:
        """The kinds among which that roll lets a seat choose one piece."""
        return self.steerable if roll.creature == STARFISH else (roll.creature,)

    def repellent(self, creature: str) -> str | None:
        """The hand tile that defends against it, if there is one."""
        wanted = Repels(creature)
        return next((back for back, does in self.effects.items() if does == wanted), None)

    def _check(self) -> None:
        """A piece that nothing describes must fail here, and not in the middle of a game."""
        if unknown := {tile.back for tile in self.tiles} - self.effects.keys():
            raise ValueError(f"These backs have no effect: {sorted(unknown)}")
        if unknown := {tile.terrain for tile in self.tiles}.difference(self.terrains):
            raise ValueError(f"These terrains never sink: {sorted(unknown)}")
        named = {kind for does in self.effects.values() for kind in _creatures_named(does)}
        if unknown := named.union(self.steerable) - {SHIP, *self.species}:
            raise ValueError(f"These creatures have no species: {sorted(unknown)}")
        for kind, species in self.species.items():
            if (species.swimmers is ToSwimmers.PROTECTS) != (kind == DOLPHIN):
                raise ValueError("Only the dolphin protects, since a record spells a pair so")


def _creatures_named(effect: Effect) -> Sequence[str]:
    match effect:
        case Appears(creature) | Summons(creature) | Repels(creature):
            return (creature,)
        case Whirlpool(spares=spared):
            return spared
        case RaisesShip() | Erupts() | Ride():
            return ()
        case _:
            assert_never(effect)


def dive_dice(kinds: Sequence[str]) -> tuple[Roll, ...]:
    """One die shows these kinds, and the other 1, 1, 2, 2, 3 and a dive."""
    return tuple(
        Roll(f"{kind} {number or 'dive'}", kind, reach=number or 1, dive=number is None)
        for kind in kinds
        for number in (1, 1, 2, 2, 3, None)
    )
