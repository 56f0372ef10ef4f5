"""The one write path: every row of every log is appended here."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import msgspec
from django.utils import timezone

from accounts.models import User
from games.engine import actions
from games.engine.chance import Chance
from games.engine.notation import parse
from games.engine.state import State
from games.models import Action, Actor, Game, Seat, Status
from games.services import bots_pace, snapshots
from games.services.announcing import announce_action
from games.services.locking import locked
from games.services.schedules import wake_worker
from games.services.snapshots import Snapshot


class NotSeated(Exception):
    """The user has no seat at this game, or it has not started."""


class Stale(Exception):
    """The game has moved on from the seq that the request saw. Nothing was changed."""

    def __init__(self, current: Snapshot, *, is_repeat: bool) -> None:
        self.current = current
        self.is_repeat = is_repeat
        """The request was carried out before, so its sender has nothing to do again."""


class Log:
    """A started game, locked for appending."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.seats = list(game.seats.all())
        self.before = self.now = snapshots.latest(game)

    def seat_of(self, user: User) -> int:
        for seat in self.seats:
            if seat.user_id == user.pk and seat.number:
                return seat.number
        raise NotSeated

    def expect(self, seq: int, seat: int, action: actions.Action) -> None:
        """Raise `Stale` unless the game is where the sender of this action saw it."""
        if seq != self.now.seq:
            last = self.game.actions.filter(seat=seat).order_by("seq").last()
            is_repeat = last is not None and last.seq == seq + 1 and _alike(last, action)
            raise Stale(self.now, is_repeat=is_repeat)

    def append(self, seat: int, action: actions.Action, actor: Actor) -> None:
        """Raises the engine's `Refusal` if the rules do not allow it."""
        last, dice = self.now, chance_of(self.game, self.seats).roll
        state, events = last.rules.apply(last.state, seat, action, dice)
        fallen = [dice(index).face for index in range(last.state.rolls, state.rolls)]
        row = Action(game=self.game, seq=last.seq + 1, seat=seat, actor=actor, notation=str(action))
        _store(row, {"dice": fallen} if fallen else {}, last.hash)
        self.now = last.then(row, state, events)


@contextmanager
def appending(game_id: int) -> Iterator[Log]:
    """One transaction on a game's log. Nobody hears of it unless and until it commits."""
    with locked(game_id) as game:
        if not game.started:
            raise NotSeated
        log = Log(game)
        yield log
        if log.now is not log.before:
            _publish(game, log.seats, log.now)


def submit(game_id: int, user: User, notation: str, seq: int) -> Log:
    """A player's action, made while looking at row `seq`.

    Raises `BadNotation`, `NotSeated`, `Stale` or a `Refusal`, and then changes nothing.
    """
    action = parse(notation)
    with appending(game_id) as log:
        seat = log.seat_of(user)
        log.expect(seq, seat, action)
        log.append(seat, action, Actor.PLAYER)
    return log


def resign(game_id: int, user: User) -> None:
    """Needs no seq: it means the same whatever the others have just done."""
    with appending(game_id) as log:
        seat = log.seat_of(user)
        log.append(seat, actions.Resign(seat), Actor.PLAYER)


def begin(game: Game) -> None:
    """Deal, and write row 0. The game must be locked, and its seats numbered."""
    seats = list(game.seats.all())
    layout = chance_of(game, seats).layout()
    start = {
        "players": len(seats),
        "options": sorted(game.options),
        "seeds": [seat.seed for seat in seats],
        "layout": {hex: str(tile) for hex, tile in layout.items()},
    }
    row = Action(game=game, seq=0, actor=Actor.PLAYER, notation="start")
    _store(row, start, game.commitment)
    game.started, game.size = row.created, len(seats)
    game.save(update_fields=["started", "size"])
    _publish(game, seats, snapshots.opening(game, row))


def chance_of(game: Game, seats: Sequence[Seat]) -> Chance:
    return Chance(game.rules, game.secret, [seat.seed for seat in seats])


def summary(seq: int, state: State) -> dict[str, Any]:
    """The fields of `Game` that follow from its log."""
    return {
        "status": Status.FINISHED if state.result else Status.RUNNING,
        "seq": seq,
        "turn": state.turn,
        "to_act": None if state.result else state.seat,
        "resigned": sorted(state.resigned),
        "result": msgspec.json.decode(msgspec.json.encode(state.result)),
    }


def _alike(row: Action, action: actions.Action) -> bool:
    """Values are not compared, or a seat could look up what it placed by sending each again."""
    stored = parse(row.notation)
    if isinstance(stored, actions.Place) and isinstance(action, actions.Place):
        return stored.target == action.target
    return stored == action


def _store(row: Action, outcome: dict[str, Any], previous_hash: str) -> None:
    row.outcome = outcome
    row.hash = row.chained_to(previous_hash)
    row.save(force_insert=True)


def _publish(game: Game, seats: Sequence[Seat], snapshot: Snapshot) -> None:
    now = timezone.now()
    bot_due = bots_pace.due(snapshot.state, seats, now)
    fields = summary(snapshot.seq, snapshot.state) | {"updated": now, "bot_due": bot_due}
    for name, value in fields.items():
        setattr(game, name, value)
    game.save(update_fields=fields)
    snapshots.remember(game, snapshot)
    announce_action(game.pk, snapshot.seq)
    if bot_due:
        wake_worker()
