"""Another try at one turn, with the backs and the roll that the game had. Nothing is stored."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import msgspec

from games.advice.verdicts import Decision, decisions_in
from games.core.cast import Cast
from games.core.snapshots import Snapshot
from games.engine.actions import Note, Resign, Undo
from games.engine.course import Course
from games.engine.deeds import Deed
from games.engine.errors import EngineError, _
from games.engine.notation import parse
from games.engine.pieces import Seat
from games.engine.replay import Replay

MAX_ACTIONS = 60
"""Only undos can make an attempt this long."""


@dataclass(frozen=True)
class Attempt:
    replay: Replay
    original: tuple[Deed, ...]
    now: Snapshot
    deeds: tuple[Deed, ...] = ()
    played: tuple[str, ...] = ()
    """With its undos, since a page counts rows."""

    @classmethod
    def begin(cls, replay: Replay, original: Iterable[Deed], cast: Cast) -> "Attempt":
        deeds = tuple(original)
        start = Snapshot.first(Course(replay.ruleset, deeds[0].before))
        return cls(replay, deeds, msgspec.structs.replace(start, cast=cast))

    @property
    def seat(self) -> Seat:
        return self.original[0].before.active

    @property
    def turn(self) -> int:
        return self.original[0].before.turn

    @property
    def is_over(self) -> bool:
        """An attack ends it too: what the victim answers is no part of the verdict."""
        state = self.now.state
        return bool(state.result) or (state.turn, state.seat) != (self.turn, self.seat)

    def decisions(self, deeds: tuple[Deed, ...]) -> list[Decision]:
        return decisions_in(self.replay.ruleset, deeds, self.seat)

    def after(self, notations: Iterable[str]) -> "Attempt":
        """Raises an `EngineError` for what the rules refuse. Whatever follows the end is moot."""
        attempt = self
        for notation in notations:
            if not attempt.is_over:
                attempt = attempt._then(notation)
        return attempt

    def _then(self, notation: str) -> "Attempt":
        action, played = parse(notation), len(self.played)
        if isinstance(action, Note | Resign):
            raise EngineError(_("That is not part of a turn"))
        if played >= MAX_ACTIONS:
            raise EngineError(_("This attempt has grown too long. Start the turn again"))
        course, events = self.now.course.after(self.seat, action, self.replay.dice)
        deed = Deed(played + 1, self.now.state, action, course.state, events)
        return replace(
            self,
            now=self.now.played(self.seat, course, events),
            deeds=self.deeds[:-1] if isinstance(action, Undo) else (*self.deeds, deed),
            played=(*self.played, str(action)),
        )
