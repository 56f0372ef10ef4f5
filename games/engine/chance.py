"""Order of play, tiles and dice, derived from a game's secret so that anyone can check them.

docs/fairness.md specifies this; `random` is not used because its methods may change.
"""

import hashlib
import hmac
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Any

from games.engine.box import Box
from games.engine.pieces import Layout, Roll
from games.engine.ruleset import Ruleset


def commitment(secret: str) -> str:
    """The hash that is published in place of a secret (both in hex) until its game ends."""
    return hashlib.sha256(bytes.fromhex(secret)).hexdigest()


def site_seed(secret: str, number: int) -> str:
    """For a seat that sent none. A seed that the site was free to pick would be a pick of draws."""
    return hmac.digest(bytes.fromhex(secret), f"seed {number}".encode(), "sha256")[:16].hex()


@dataclass(frozen=True)
class Chance:
    box: Box
    secret: str = field(repr=False)
    seeds: Sequence[str] = ()
    """What the seats contributed. Their order counts for nothing, since it is itself drawn."""

    @classmethod
    def repeatable(
        cls, ruleset: Ruleset[Any], label: object = "", options: Collection[str] = ()
    ) -> "Chance":
        """A draw that is the same for the same label, and so no secret: for records and tests."""
        return cls(ruleset.box(options), hashlib.sha256(str(label).encode()).hexdigest())

    def order(self) -> list[int]:
        """Which of the seeds each seat gets, from the first. Equal seeds queue as they came."""
        queue = sorted(range(len(self.seeds)), key=self.seeds.__getitem__)
        return [queue.pop(self.draw(f"seat {n + 1}", len(queue))) for n in range(len(queue))]

    @property
    def is_in_order(self) -> bool:
        """Whether the seeds stand in the order of play that they draw."""
        return [self.seeds[index] for index in self.order()] == list(self.seeds)

    def layout(self) -> Layout:
        layout = {}
        for hexes, tiles in self.box.heaps:
            heap = sorted(tiles)
            for hex in hexes:
                layout[hex] = heap.pop(self.draw(f"tile {hex}", len(heap)))
        return {hex: layout[hex] for hex in self.box.board.island}

    def roll(self, index: int) -> Roll:
        rolls = self.box.rolls
        return rolls[self.draw(f"roll {index + 1}", len(rolls))]

    def draw(self, purpose: str, outcomes: int) -> int:
        message = "\n".join([*sorted(self.seeds), purpose]).encode()
        digest = hmac.digest(bytes.fromhex(self.secret), message, "sha256")
        # Against 256 bits, the remainder's bias is too small to matter.
        return int.from_bytes(digest) % outcomes
