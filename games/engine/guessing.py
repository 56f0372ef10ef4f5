"""Draws tile backs that fit what a seat has seen."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from random import Random

from games.engine.pieces import Tile


class Unseen:
    """The tiles of a box that have not been seen."""

    def __init__(self, box: Sequence[Tile], seen: Iterable[Tile], rng: Random) -> None:
        self._box = box
        self._rng = rng
        self._tiles = list((Counter(box) - Counter(seen)).elements())

    def draw(self, terrain: str, backs: Collection[str] | None = None) -> str:
        """Take out a tile of this terrain, with one of these backs, and give its back."""
        fitting = [
            tile
            for tile in self._tiles
            if tile.terrain == terrain and (backs is None or tile.back in backs)
        ]
        if not fitting:
            # A composed position may have more tiles than the box.
            return self._rng.choice([t.back for t in self._box if not backs or t.back in backs])
        tile = self._rng.choice(fitting)
        self._tiles.remove(tile)
        return tile.back
