"""The first rows of a game that begins in the middle of another."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from games.core import play, snapshots
from games.core.models import Action, Actor, Game, Seat
from games.core.snapshots import Snapshot
from games.engine.actions import Note
from games.engine.deeds import Deed
from games.engine.events import Rolled
from games.engine.redeal import COPIED, PLAYED_ON, Deal, layout_of


class Copy(NamedTuple):
    rows: list[Action]
    now: Snapshot


def copy_of(game: Game, seats: Sequence[Seat], deeds: Sequence[Deed], deal: Deal) -> Copy:
    """It needs no database, and the game need not be saved."""
    start = {
        "players": len(seats),
        "options": sorted(game.options),
        "seeds": [seat.seed for seat in seats],
        "layout": {hex: str(tile) for hex, tile in deal.laid_on(layout_of(deeds)).items()},
    }
    first = Action(game=game, seq=0, actor=Actor.PLAYER, notation="start", outcome=start)
    first.hash = first.chained_to(game.commitment)
    rows, now = [first], snapshots.opening(game, first)
    moves: list[tuple[int | None, object, dict[str, Any]]] = [(None, Note(COPIED), {})]
    for deed in deeds:
        fallen = [event.face for event in deed.events if isinstance(event, Rolled)]
        moves.append((deed.seat, deal.action_of(deed), {"dice": fallen} if fallen else {}))
    for seq, (seat, action, outcome) in enumerate(moves, start=1):
        row = Action(
            game=game, seq=seq, seat=seat, actor=Actor.COPY, notation=str(action), outcome=outcome
        )
        row.hash = row.chained_to(now.hash)
        rows.append(row)
        now = snapshots.after(now, row)
    return Copy(rows, now)


def begin(game: Game, seats: Sequence[Seat], copy: Copy) -> None:
    """Store the game and start it. Call this inside a transaction, with a secret never used."""
    for field, value in play.summary(copy.now).items():
        setattr(game, field, value)
    game.is_played_on = True
    game.save()
    Seat.objects.bulk_create(seats)
    Action.objects.bulk_create(copy.rows)
    # Ahead of the commit, to spare a replay under the lock. No other game can have its key.
    snapshots.keep(game, copy.now)
    with play.appending(game.pk) as log:
        log.is_new = True
        log.append(None, Note(PLAYED_ON, copy.now.state.active), Actor.COPY)
    game.refresh_from_db()
