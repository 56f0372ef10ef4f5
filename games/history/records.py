"""A game that is over, as the record that docs/records.md describes."""

import msgspec

from games.engine.record import FORMAT, ORDER_DRAWN, Fairness, Record
from games.models import Game


class NotOver(Exception):
    """A record tells every secret, so a game in play has none."""


def record_of(game: Game) -> Record:
    if not game.is_over:
        raise NotOver
    first, *rows = game.actions.order_by("seq")
    start = first.outcome
    if game.is_imported:
        fairness = msgspec.convert(start.get("fairness"), Fairness | None)
    else:
        fairness = Fairness(game.secret, game.commitment, start["seeds"])
    return Record(
        format=FORMAT,
        ruleset=game.ruleset,
        rules_version=game.rules_version,
        players=start["players"],
        names=[seat.name for seat in game.seats.select_related("user")],
        options=start["options"],
        # In the board's order, which PostgreSQL does not keep.
        layout={hex: start["layout"][hex] for hex in game.rules.board.island},
        dice=[face for row in rows for face in row.outcome.get("dice", ())],
        # Last, so that each of the other actions keeps the number of its row.
        actions=[row.notation for row in rows] + ([ORDER_DRAWN] if game.is_order_drawn else []),
        fairness=fairness,
    )
