"""Tile order and dice, derived from a game's secret so that anyone can check them afterwards.

docs/fairness.md specifies this; `random` is not used because its methods may change.
"""

import hashlib
import hmac
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from games.engine.pieces import Layout, Roll
from games.engine.ruleset import Ruleset


def commitment(secret: str) -> str:
    """The hash that is published in place of a secret (both in hex) until its game ends."""
    return hashlib.sha256(bytes.fromhex(secret)).hexdigest()


@dataclass(frozen=True)
class Chance:
    ruleset: Ruleset[Any]
    secret: str = field(repr=False)
    seeds: Sequence[str] = ()
    """What the seats contributed. Their order counts for nothing, since the server draws it."""

    @classmethod
    def repeatable(cls, ruleset: Ruleset[Any], label: object = "") -> "Chance":
        """A draw that is the same for the same label, and so no secret: for records and tests."""
        return cls(ruleset, hashlib.sha256(str(label).encode()).hexdigest())

    def layout(self) -> Layout:
        layout = {}
        for hexes, tiles in self.ruleset.heaps:
            heap = sorted(tiles)
            for hex in hexes:
                layout[hex] = heap.pop(self._draw(f"tile {hex}", len(heap)))
        return {hex: layout[hex] for hex in self.ruleset.board.island}

    def roll(self, index: int) -> Roll:
        rolls = self.ruleset.rolls
        return rolls[self._draw(f"roll {index + 1}", len(rolls))]

    def _draw(self, purpose: str, outcomes: int) -> int:
        message = "\n".join([*sorted(self.seeds), purpose]).encode()
        digest = hmac.digest(bytes.fromhex(self.secret), message, "sha256")
        # Against 256 bits, the remainder's bias is too small to matter.
        return int.from_bytes(digest) % outcomes
