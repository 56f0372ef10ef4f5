"""A record's tiles and dice, each beside what its secret and seeds draw."""

from typing import Any, NamedTuple

from games.engine.chance import Chance, commitment
from games.engine.record import Record
from games.engine.ruleset import Ruleset


class Draw(NamedTuple):
    label: str
    """A hex, or the number of a roll."""
    drawn: str
    played: str

    @property
    def agrees(self) -> bool:
        return self.drawn == self.played


class Proof(NamedTuple):
    secret_fits: bool
    tiles: list[Draw]
    dice: list[Draw]

    @property
    def holds(self) -> bool:
        return self.secret_fits and all(draw.agrees for draw in (*self.tiles, *self.dice))


def proof_of(record: Record, rules: Ruleset[Any]) -> Proof | None:
    """None if the record has nothing to check."""
    if record.fairness is None or record.layout is None:
        return None
    chance = Chance(rules, record.fairness.secret, record.fairness.seeds)
    return Proof(
        commitment(record.fairness.secret) == record.fairness.commitment,
        [Draw(hex, str(tile), record.layout[hex]) for hex, tile in chance.layout().items()],
        [Draw(str(n + 1), chance.roll(n).face, face) for n, face in enumerate(record.dice)],
    )
