"""Draws tile backs that fit what a seat has seen."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from random import Random

from games.engine.pieces import Tile


class Unseen:
    """The tiles of a box that have not been seen."""

    def __init__(self, box: Sequence[Tile], seen: Iterable[Tile], rng: Random) -> None:
        self._box = box
        self._rng = rng
        self._backs: dict[str, list[str]] = defaultdict(list)
        for terrain, back in (Counter(box) - Counter(seen)).elements():
            self._backs[terrain].append(back)

    def draw(self, terrain: str, backs: Collection[str] | None = None) -> str:
        """Take out a tile of this terrain, with one of these backs, and give its back."""
        left = self._backs[terrain]
        fitting = left if backs is None else [back for back in left if back in backs]
        if not fitting:
            # A composed position may have more tiles than the box.
            return self._rng.choice([t.back for t in self._box if not backs or t.back in backs])
        back = self._rng.choice(fitting)
        left.remove(back)
        return back
