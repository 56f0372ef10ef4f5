"""What a bot must be told about a game. It works out the rest from the table's box."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cache
from typing import assert_never

from games.engine.box import Box
from games.engine.effects import (
    Appears,
    Effect,
    Erupts,
    RaisesShip,
    Repels,
    Ride,
    Summons,
    Whirlpool,
)
from games.engine.species import ToSwimmers
from games.engine.state import Table


@dataclass(frozen=True)
class Odds:
    """Rules of thumb, tuned by self-play. The first six are factors on an explorer's chance."""

    sail: float
    """Sailing a hex."""
    swim: float
    """Swimming a hex, which takes a whole turn."""
    walk: float
    """Walking to the next tile."""
    land: float
    """Having yet to step ashore."""
    berth: float
    """Having yet to board a ship, which a rival may take first."""
    linger: float
    """Having yet to leave the island."""
    rescue: float
    """The chance that something turns up for one who stays on the island."""
    malice: float
    """How often a rival who can attack a hex does."""
    foresight: float
    """How much a danger along the way counts, against one here and now."""
    dread: float
    """How much it counts that a steered creature is left near the bot's own."""
    ambush: float
    """The same near a rival's, who may get away or drive it off first."""
    tipping: float
    """How much of its chance a crew loses by being tipped out."""
    guarding: float
    """What a dolphin is worth to a swimmer, as a share of the swimmer's chance."""
    high_ground: float
    """What a starting tile gains for each terrain that sinks before it."""
    shelter: float
    """What a starting tile gains for each rival on it, who will not want to sink it."""


class Knowledge(ABC):
    odds: Odds
    lands_after_swimming: bool
    """Whether a swimmer can reach a landing hex and go ashore in one turn."""

    def __init__(self, box: Box) -> None:
        self.box = box
        species = box.species
        self.eaters = tuple(k for k in species if species[k].eats_swimmers)
        """Creatures that eat swimmers."""
        self.guards = tuple(k for k in species if species[k].swimmers is ToSwimmers.PROTECTS)
        """Creatures that protect a swimmer."""
        self.swallowers = tuple(k for k in species if species[k].takes_crew)
        """Creatures that take a ship with its crew."""
        self.tippers = tuple(k for k in species if k in box.wreckers and k not in self.swallowers)
        """Creatures that tip a crew into the water."""
        self.deadly_backs = tuple(b for b, does in box.effects.items() if self._is_deadly(does))
        """Backs that are the end of whoever stood on the tile."""
        whirlpools = {b: does for b, does in box.effects.items() if isinstance(does, Whirlpool)}
        self.whirling_backs = tuple(whirlpools)
        self.whirlpools_take_land = any(does.takes_land for does in whirlpools.values())

    def _is_deadly(self, effect: Effect) -> bool:
        match effect:
            case Appears(creature):
                return creature in self.eaters
            case Whirlpool() | Erupts():
                return True
            case RaisesShip() | Ride() | Summons() | Repels():
                return False
            case _:
                assert_never(effect)

    @abstractmethod
    def escorted(self, chance: float) -> float:
        """What a dolphin makes of the chance that a swimmer would have in a sea of no creatures."""

    @abstractmethod
    def mean_value(self, table: Table) -> float:
        """What to expect of an explorer whose value is not known."""

    @abstractmethod
    def lasts(self, table: Table, sinkings: int) -> float:
        """The chance that the game is still on after this many more turns have sunk a tile."""

    @cache  # noqa: B019 (a game's knowledge lives as long as the process)
    def share(self, terrain: str, backs: tuple[str, ...]) -> float:
        """How many of the box's tiles of that terrain have one of these backs."""
        tiles = [tile for tile in self.box.tiles if tile.terrain == terrain]
        return sum(tile.back in backs for tile in tiles) / len(tiles)
