"""A game that is over, as the record that docs/records.md describes."""

from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from accounts import names
from games.core.models import Game
from games.engine.proof import Proof, proof_of, proof_of_redeal
from games.engine.record import FORMAT, ORDER_DRAWN, Fairness, Record
from games.wording.errors import say


class NotOver(Exception):
    """A record tells every secret, so a game in play has none."""


def record_of(game: Game) -> Record:
    if not game.is_over:
        raise NotOver
    return record_so_far(game)


def record_so_far(game: Game) -> Record:
    """Never to be shown while the game runs."""
    first, *rows = game.actions.order_by("seq")
    start = first.outcome
    if game.is_imported:
        fairness = msgspec.convert(start.get("fairness"), Fairness | None)
    elif game.is_played_on:
        # The key would claim that the secret drew every tile and roll.
        fairness = None
    else:
        fairness = Fairness(game.secret, game.commitment, start["seeds"])
    return Record(
        format=FORMAT,
        ruleset=game.ruleset,
        rules_version=game.rules_version,
        players=start["players"],
        names=[names.fitted(seat.name) for seat in game.seats.select_related("user")],
        options=start["options"],
        # In the board's order, which PostgreSQL does not keep.
        layout={hex: start["layout"][hex] for hex in game.rules.board.island},
        dice=[face for row in rows for face in row.outcome.get("dice", ())],
        # Last, so that each of the other actions keeps the number of its row.
        actions=[row.notation for row in rows] + ([ORDER_DRAWN] if game.is_order_drawn else []),
        fairness=fairness,
    )


class Check(NamedTuple):
    claim: Fairness | None
    proof: Proof | None
    fault: str
    """Why the game fails, in the reader's language. Empty if it does not."""


def check_of(game: Game) -> Check:
    record = record_of(game)
    claim = record.fairness if game.is_imported else claim_of(game)
    if claim and game.is_played_on:
        proof: Proof | None = proof_of_redeal(record, claim)
    else:
        proof = proof_of(replace(record, fairness=claim), game.rules)
    fault = proof.fault if proof else None
    return Check(claim, proof, say(fault) if fault else "")


def claim_of(game: Game) -> Fairness:
    """The seeds that are checked must be those that the page lists, and a browser compares."""
    return Fairness(game.secret, game.commitment, [seat.seed for seat in game.seats.all()])
