"""A record's order of play, tiles and dice, each beside what its secret and seeds draw."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from games.engine.actions import Note
from games.engine.chance import Chance, commitment
from games.engine.deeds import deeds_in
from games.engine.errors import BadRecord, _
from games.engine.position import read_layout
from games.engine.record import ORDER_DRAWN, Fairness, Record
from games.engine.redeal import PLAYED_ON, dealt_afresh, hidden_from
from games.engine.replay import Replay
from games.engine.ruleset import Ruleset


class Draw(NamedTuple):
    label: str
    """A hex, an explorer, or the number of a seat or a roll."""
    drawn: str
    played: str

    @property
    def agrees(self) -> bool:
        return self.drawn == self.played


class Proof(NamedTuple):
    secret_fits: bool
    seats: list[Draw]
    """The seed of each. Empty unless the record says that the order of play was drawn."""
    tiles: list[Draw]
    dice: list[Draw]
    values: Sequence[Draw] = ()
    """The rivals', in a game that was played on from another."""

    @property
    def fault(self) -> BadRecord | None:
        """The first thing that is not as drawn."""
        if not self.secret_fits:
            return BadRecord(_("The secret does not match the commitment"))
        for draws, wording in [
            (self.tiles, _("The tile on {label} is not the one that the secret and seeds draw")),
            (self.values, _("The value of {label} is not the one that the secret and seeds draw")),
            (self.dice, _("Roll {label} is not the one that the secret and seeds draw")),
            (self.seats, _("The order of play is not the one that the secret and seeds draw")),
        ]:
            for draw in draws:
                if not draw.agrees:
                    return BadRecord(wording, label=draw.label)
        return None


def proof_of(record: Record, rules: Ruleset[Any]) -> Proof | None:
    """None if the record has nothing to check."""
    if record.fairness is None or record.layout is None:
        return None
    secret, seeds = record.fairness.secret, record.fairness.seeds
    box = rules.box(record.options)
    chance, laid = Chance(box, secret, seeds), read_layout(record.layout, box)
    order = chance.order() if ORDER_DRAWN in record.actions else []
    return Proof(
        commitment(secret) == record.fairness.commitment,
        [Draw(str(n + 1), seeds[index], seeds[n]) for n, index in enumerate(order)],
        [Draw(hex, str(tile), str(laid[hex])) for hex, tile in chance.layout().items()],
        [Draw(str(n + 1), chance.roll(n).face, face) for n, face in enumerate(record.dice)],
    )


def proof_of_redeal(record: Record, claim: Fairness) -> Proof:
    """For a game that was played on from another, whose secret drew only what was still hidden."""
    replay = Replay(record)
    row, seat = next(
        (row, action.seat)
        for row, action in enumerate(replay.actions, start=1)
        if isinstance(action, Note) and action.kind == PLAYED_ON and action.seat
    )
    copied = [deed for deed in deeds_in(replay) if deed.row < row]
    chance = Chance(replay.box, claim.secret, claim.seeds)
    drawn, laid = dealt_afresh(seat, copied, chance), hidden_from(seat, copied)
    rolls = list(enumerate(record.dice))[copied[-1].after.rolls :]
    return Proof(
        commitment(claim.secret) == claim.commitment,
        [],
        [Draw(hex, str(tile), str(laid.tiles[hex])) for hex, tile in drawn.tiles.items()],
        [Draw(str(n + 1), chance.roll(n).face, face) for n, face in rolls],
        [Draw(name, str(value), str(laid.values[name])) for name, value in drawn.values.items()],
    )
