"""Adds rows to a game's log. `play.appending` is the only way to come by a `Log`."""

from collections.abc import Sequence
from typing import Any

import msgspec
from django.utils.translation import gettext as _

from accounts.models import User
from games.core import prepared, snapshots
from games.core.models import Action, Actor, Game, Pace, Seat
from games.core.refusals import Refused
from games.core.snapshots import Entry, Snapshot
from games.core.timekeeping import Control
from games.engine import actions
from games.engine.chance import Chance
from games.engine.notation import parse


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

    def __init__(self, game: Game, seats: Sequence[Seat], now: Snapshot) -> None:
        self.game = game
        self.seats = seats
        self.before = self.now = now
        self.is_new = False
        """Row 0 was written in this transaction."""

    @classmethod
    def dealt(cls, game: Game, seats: Sequence[Seat]) -> "Log":
        """Write row 0, which holds the table as it begins."""
        layout = chance_of(game, seats).layout()
        start: dict[str, Any] = {
            "players": len(seats),
            "options": sorted(game.options),
            "seeds": [seat.seed for seat in seats],
            "layout": {hex: str(tile) for hex, tile in layout.items()},
        }
        if game.pace != Pace.NONE:
            start["clock"] = msgspec.to_builtins(control_of(game))
        row = _store(game, 0, None, Actor.PLAYER, "start", start, game.commitment)
        log = cls(game, seats, snapshots.opening(game, row))
        log.is_new = True
        return log

    @property
    def added(self) -> list[Entry]:
        """What this transaction's rows brought about, secrets and all."""
        count = self.now.seq - self.before.seq
        return list(self.now.recent[-count:]) if count else []

    @property
    def is_deserted(self) -> bool:
        """Only bots are left to play."""
        return all(seat.bot or seat.number in self.now.state.resigned for seat in self.seats)

    def seat_of(self, user: User) -> int:
        """On a shared device its host sits in every seat, so this is the one to act."""
        own = self._own_seat(user)
        if not self.game.is_shared:
            return own
        if self.seat(self.now.state.seat).bot:
            raise NotSeated
        return self.now.state.seat

    def playing_seat(self, user: User) -> int:
        """The seat of a user who has a say at this table. Raises `NotSeated` or `Refused`."""
        own = self._own_seat(user)
        if self.now.course.is_over:
            raise Refused(_("This game is over."))
        if own in self.now.state.resigned:
            raise Refused(_("You have resigned from this game."))
        return own

    def seat(self, number: int) -> Seat:
        for seat in self.seats:
            if seat.number == number:
                return seat
        raise Refused(_("This game has no such seat."))

    def _own_seat(self, user: User) -> int:
        for seat in self.seats:
            if seat.user_id == user.pk and seat.number and not self.game.is_imported:
                return seat.number
        raise NotSeated

    def expect(self, seq: int, seat: int, action: actions.Action) -> None:
        """Raise `Stale` unless the game is where the sender of this action saw it.

        Notes change nothing on the board, so it does not matter whether the sender saw those.
        """
        if not self.now.clocks.moved <= seq <= self.before.seq:
            moves = self.game.actions.exclude(notation__startswith="note ").order_by("seq")
            made = moves.filter(seq__gt=seq).first()
            is_own = made is not None and (made.seat == seat or self.game.is_shared)
            raise Stale(self.before, is_repeat=bool(made and is_own and _alike(made, action)))

    def append(self, seat: int | None, action: actions.Action, actor: Actor) -> None:
        """`seat` made it; a note may be by nobody's. Raises the engine's `Violation`."""
        last, dice = self.now, chance_of(self.game, self.seats).roll
        course, events = last.course.after(seat, action, dice)
        fallen = [dice(index).face for index in range(last.state.rolls, course.state.rolls)]
        outcome = {"dice": fallen} if fallen else {}
        row = _store(self.game, last.seq + 1, seat, actor, str(action), outcome, last.hash)
        self.now = last.then(row, course, events)


def chance_of(game: Game, seats: Sequence[Seat]) -> Chance:
    return Chance(game.rules.box(game.options), game.secret, [seat.seed for seat in seats])


def control_of(game: Game) -> Control:
    pace, on_timeout = str(game.pace), str(game.on_timeout)
    if game.pace == Pace.LIVE:
        return Control(pace, game.minutes * 60, game.increment, on_timeout)
    return Control(pace, game.days * 24 * 60 * 60, 0, on_timeout)


def _alike(row: Action, action: actions.Action) -> bool:
    """Values are not compared, or a seat could look up what it placed by sending each again."""
    stored = parse(row.notation)
    if isinstance(stored, actions.Place) and isinstance(action, actions.Place):
        return stored.target == action.target
    return stored == action


def _store(
    game: Game,
    seq: int,
    seat: int | None,
    actor: Actor,
    notation: str,
    outcome: dict[str, Any],
    previous_hash: str,
) -> Action:
    row = Action(
        game_id=game.pk, seq=seq, seat=seat, actor=actor.value, notation=notation, outcome=outcome
    )
    row.hash = row.chained_to(previous_hash)
    prepared.insert(row)
    return row
