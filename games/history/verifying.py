"""Checks a game against its log as the database holds it. No cache is consulted."""

from typing import Any, NamedTuple

from games.clocks import seating
from games.core import play, snapshots
from games.core.locking import locked
from games.core.log import chance_of
from games.core.models import Action, Actor, Game, Status
from games.core.snapshots import Snapshot
from games.engine.chance import Chance
from games.engine.errors import EngineError
from games.engine.proof import proof_of_redeal
from games.history import importing
from games.history.records import claim_of, record_so_far


class Fault(NamedTuple):
    seq: int | None
    """The first bad row, or None if the log is sound and the summary or a seat is wrong."""
    cause: str
    """It never quotes a row, which may hold a running game's secrets."""
    mends: dict[str, Any] | None = None
    seat: int | None = None

    def __str__(self) -> str:
        if self.seat:
            return f"seat {self.seat}: {self.cause}"
        return f"{'summary' if self.seq is None else f'row {self.seq}'}: {self.cause}"


class _BadRow(Exception):
    pass


def first_fault(game: Game) -> Fault | None:
    if _examine(game) is None:
        return None
    # A move made between reading the game and reading its rows looks like a fault.
    with locked(game.pk) as held:
        return _examine(held)


def mend(game_id: int) -> bool:
    """Rebuild a wrong summary, and give empty seats to bots. Never if the log is faulty."""
    with locked(game_id) as game:
        fault = _examine(game)
        if fault is None or fault.seq is not None:
            return False
        Game.objects.filter(pk=game_id).update(**fault.mends or {})
        game.refresh_from_db()
        for seat in _empty_seats(game):
            seating.replace(game_id, seat, None, Actor.CLOCK)
        return True


def _examine(game: Game) -> Fault | None:
    rows = list(game.actions.order_by("seq"))
    if not rows and not game.started and game.status in (Status.LOBBY, Status.CANCELLED):
        return None
    snapshot = chance = None
    for seq, row in enumerate(rows):
        try:
            _require(row.seq == seq, "it is missing")
            previous = snapshot.hash if snapshot else game.commitment
            _require(row.hash == row.chained_to(previous), "its hash does not follow the chain")
            if snapshot is None:
                chance = None if game.is_imported else chance_of(game, list(game.seats.all()))
                snapshot = _opening(game, row, chance)
            else:
                is_copied = game.is_played_on and row.actor == Actor.COPY
                snapshot = _after(snapshot, row, None if is_copied else chance)
        except _BadRow as bad:
            return Fault(seq, str(bad))
        except EngineError:
            return Fault(seq, "the rules do not allow it")
        except (LookupError, TypeError, ValueError, AttributeError, AssertionError):
            return Fault(seq, "it cannot be read")
    if snapshot is None or snapshot.seq < game.seq:
        return Fault(len(rows), "it is missing")
    if game.is_played_on and not _is_dealt_as_drawn(game):
        return Fault(0, "what was dealt afresh is not what was drawn")
    if wrong := _wrong_summary(game, snapshot):
        return wrong
    empty = _empty_seats(game)
    return Fault(None, "it has neither a person nor a bot", seat=empty[0]) if empty else None


def _is_dealt_as_drawn(game: Game) -> bool:
    try:
        return not proof_of_redeal(record_so_far(game), claim_of(game)).fault
    except (StopIteration, LookupError):
        return False  # The note that ends the copy is missing, or has nothing before it.


def _empty_seats(game: Game) -> list[int]:
    if game.status != Status.RUNNING:
        return []
    empty = game.seats.filter(user=None, bot="", label="").exclude(number__in=game.resigned)
    return [seat.number for seat in empty if seat.number]


def _opening(game: Game, row: Action, chance: Chance | None) -> Snapshot:
    start = row.outcome
    table = (game.size, sorted(game.options))
    _require((start["players"], start["options"]) == table, "it is not this game's table")
    if chance:
        _require(start["seeds"] == list(chance.seeds), "its seeds are not those of the seats")
        is_in_order = chance.is_in_order or not game.is_order_drawn
        _require(is_in_order, "its order of play is not the one drawn")
        drawn = {hex: str(tile) for hex, tile in chance.layout().items()}
        _require(start["layout"] == drawn or game.is_played_on, "its tiles are not those drawn")
    return snapshots.opening(game, row)


def _after(before: Snapshot, row: Action, chance: Chance | None) -> Snapshot:
    after = snapshots.after(before, row)
    if chance:
        drawn = [chance.roll(index).face for index in range(before.state.rolls, after.state.rolls)]
        _require(row.outcome.get("dice", []) == drawn, "its dice are not those drawn")
    return after


def _wrong_summary(game: Game, last: Snapshot) -> Fault | None:
    summary = importing.summary(last) if game.is_imported else play.summary(last)
    mends = {field: value for field, value in summary.items() if getattr(game, field) != value}
    causes = (f"{field} is {getattr(game, field)}, not {value}" for field, value in mends.items())
    return Fault(None, "; ".join(causes), mends) if mends else None


def _require(condition: bool, cause: str) -> None:
    if not condition:
        raise _BadRow(cause)
