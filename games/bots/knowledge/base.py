"""What a bot must be told about a game. It works out the rest from the ruleset's data."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cache

from games.engine.hexes import Hex
from games.engine.pieces import Roll, Tile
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
    high_ground: float
    """What a starting tile gains for each terrain that sinks before it."""
    shelter: float
    """What a starting tile gains for each rival on it, who will not want to sink it."""


class Knowledge(ABC):
    odds: Odds
    terrains: tuple[str, ...]
    """In the order of sinking."""
    tiles: tuple[Tile, ...]
    rolls: tuple[Roll, ...]
    landings: tuple[Hex, ...]
    eaters: tuple[str, ...]
    """Creatures that eat swimmers."""
    wreckers: tuple[str, ...]
    """Creatures that take a ship with its crew."""
    tippers: tuple[str, ...]
    """Creatures that tip a crew into the water."""
    guards: tuple[str, ...] = ()
    """Creatures that protect a swimmer."""
    deadly_backs: tuple[str, ...]
    """Backs that are the end of whoever stood on the tile."""
    whirlpools_take_land: bool
    lands_after_swimming: bool
    """Whether a swimmer can reach a landing hex and go ashore in one turn."""

    @abstractmethod
    def mean_value(self, table: Table) -> float:
        """What to expect of an explorer whose value is not known."""

    @abstractmethod
    def lasts(self, table: Table, sinkings: int) -> float:
        """The chance that the game is still on after this many more turns have sunk a tile."""

    def summoned_by(self, back: str) -> str | None:
        """The creature that this hand tile moves, if any."""
        return None

    @cache  # noqa: B019 (a game's knowledge lives as long as the process)
    def share(self, terrain: str, backs: tuple[str, ...]) -> float:
        """How many of the box's tiles of that terrain have one of these backs."""
        tiles = [tile for tile in self.tiles if tile.terrain == terrain]
        return sum(tile.back in backs for tile in tiles) / len(tiles)
