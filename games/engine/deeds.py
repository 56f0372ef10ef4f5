"""What was really played: a record without its notes, and without all that was taken back."""

from typing import NamedTuple

from games.engine.actions import Action, Note, Resign, Undo
from games.engine.events import Events
from games.engine.pieces import Seat
from games.engine.replay import Replay
from games.engine.state import State


class Deed(NamedTuple):
    row: int
    """Its place among the record's actions, counting from 1 as a log does."""
    before: State
    action: Action
    after: State
    events: Events

    @property
    def seat(self) -> Seat:
        return self.action.seat if isinstance(self.action, Resign) else self.before.seat


def deeds_in(replay: Replay) -> list[Deed]:
    """Raises `IllegalAction`."""
    deeds: list[Deed] = []
    moments = replay.moments()
    before = next(moments).state
    for row, (action, moment) in enumerate(zip(replay.actions, moments, strict=True), start=1):
        if isinstance(action, Undo):
            deeds.pop()
        elif not isinstance(action, Note):
            deeds.append(Deed(row, before, action, moment.state, moment.events))
        before = moment.state
    return deeds


def by_turn(deeds: list[Deed]) -> dict[int, list[Deed]]:
    """Set-up is left out, and so is a turn that went by with no decision."""
    turns: dict[int, list[Deed]] = {}
    for deed in deeds:
        if deed.before.turn:
            turns.setdefault(deed.before.turn, []).append(deed)
    return turns
