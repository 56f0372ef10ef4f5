"""The course of a game: its ruleset's actions, and the undos and notes that a log adds to them."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from games.engine import violations
from games.engine.actions import Action, Note, Resign, Undo
from games.engine.events import Events, Noted, Undone
from games.engine.pieces import Seat
from games.engine.ruleset import Dice, Ruleset
from games.engine.state import State, View

PAUSED, STOPPED, VOID = "pause", "stop", "void"
_HALTS = {PAUSED: PAUSED, "resume": None, STOPPED: STOPPED, VOID: VOID}
"""The notes that hold play up or let it go on. Any other kind changes nothing here."""


class Course(Struct, frozen=True):
    rules: Ruleset[Any]
    state: State
    undoable: tuple[State, ...] = ()
    """The states that undos would go back to, the nearest last."""
    halt: str | None = None

    @property
    def is_over(self) -> bool:
        return bool(self.state.result) or self.halt in (STOPPED, VOID)

    def view(self, viewer: Seat | None) -> View:
        view = self.rules.view(self.state, viewer)
        return replace(view, legal=()) if self.halt else view

    def may_undo(self, seat: Seat | None) -> bool:
        return bool(self.undoable) and seat == self.state.seat and not self.halt

    def after(self, seat: Seat | None, action: Action, dice: Dice) -> tuple["Course", Events]:
        """Raises a `Violation` if the rules do not allow it. Only a note needs no seat."""
        if type(action) is Note:
            return self._noted(action), [Noted(action.kind, action.seat or None, action.detail)]
        assert seat is not None
        if self.is_over:
            raise violations.GameOver
        if self.halt and not isinstance(action, Resign):
            raise violations.Paused
        if type(action) is Undo:
            if not self.may_undo(seat):
                raise violations.NothingToUndo
            return Course(self.rules, self.undoable[-1], self.undoable[:-1]), [Undone(seat)]
        state, events = self.rules.apply(self.state, seat, action, dice)
        undoable = (*self.undoable, self.state) if can_be_undone(self.state, state) else ()
        # A resignation can end a paused game.
        return Course(self.rules, state, undoable, None if state.result else self.halt), events

    def _noted(self, note: Note) -> "Course":
        if note.seat and note.seat not in self.state.seats:
            raise violations.NotPlaying(seat=note.seat)
        if note.kind not in _HALTS:
            return self
        # Even a finished game can be voided, once.
        if self.halt == VOID or (self.is_over and note.kind != VOID):
            raise violations.GameOver
        return replace(self, halt=_HALTS[note.kind])


def can_be_undone(before: State, after: State) -> bool:
    """Within one seat's own turn, and never past a turned tile, a roll or anyone else's action."""
    return (
        before.turn == after.turn > 0
        and before.seat == after.seat == after.active
        and len(before.tiles) == len(after.tiles)
        and before.rolls == after.rolls
        and before.resigned == after.resigned
        and not after.result
    )
