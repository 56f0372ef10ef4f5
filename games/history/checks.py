"""The check of the draw for a game that is over, as its pages show it."""

from typing import NamedTuple

from msgspec.structs import replace

from games.engine.proof import Proof, proof_of
from games.engine.record import Fairness
from games.history.records import record_of
from games.models import Game
from games.wording.errors import say


class Check(NamedTuple):
    claim: Fairness | None
    proof: Proof | None
    fault: str
    """Why the game fails, in the reader's language. Empty if it does not."""


def check_of(game: Game) -> Check:
    record = record_of(game)
    if record.fairness and not game.is_imported:
        # The seeds that are checked must be those that the page lists, and a browser compares.
        seeds = [seat.seed for seat in game.seats.all()]
        record = replace(record, fairness=replace(record.fairness, seeds=seeds))
    proof = proof_of(record, game.rules)
    fault = proof.fault if proof else None
    return Check(record.fairness, proof, say(fault) if fault else "")
