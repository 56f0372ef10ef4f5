"""A learner's attempt at an exercise. Nothing is stored: each request replays its few actions."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from games.core.snapshots import Snapshot
from games.engine.course import Course
from games.engine.errors import EngineError, _
from games.engine.notation import parse
from games.engine.rehearsal import any_dice
from games.engine.state import Step
from games.lessons.lesson import LEARNER, PLAYERS, Exercise, Lesson

MAX_ACTIONS = 30
"""Only undos can make an attempt this long. It then counts as missed."""


class Verdict(StrEnum):
    MET = "met"
    MISSED = "missed"


@dataclass(frozen=True)
class Attempt:
    exercise: Exercise
    now: Snapshot
    steps: frozenset[Step]
    """The steps of the turn that the exercise is about. Going past them misses its goal."""
    played: tuple[str, ...] = ()

    @classmethod
    def begin(cls, lesson: Lesson, exercise: Exercise) -> "Attempt":
        rules, options = lesson.rules, [*lesson.options, *exercise.options]
        state = rules.with_choices(rules.compose(PLAYERS, options, exercise.position))
        start = Snapshot.first(Course(rules, state))
        for notation in exercise.prelude:
            start = _after(start, notation)
        steps, solving = set(), start
        for notation in exercise.solution:
            steps.add(solving.state.step)
            solving = _after(solving, notation)
        return cls(exercise, start, frozenset(steps))

    @property
    def verdict(self) -> Verdict | None:
        state = self.now.state
        if self.exercise.is_met(state):
            return Verdict.MET
        goes_on = state.seat == LEARNER and state.step in self.steps
        return None if goes_on and len(self.played) < MAX_ACTIONS else Verdict.MISSED

    def after(self, notations: Iterable[str]) -> "Attempt":
        """Raises an `EngineError` for what the rules refuse. Whatever follows a verdict is moot."""
        attempt = self
        for notation in notations:
            if attempt.verdict:
                break
            played = (*attempt.played, str(parse(notation)))
            attempt = replace(attempt, now=_after(attempt.now, notation), played=played)
        return attempt


def _after(now: Snapshot, notation: str) -> Snapshot:
    action, seat = parse(notation), now.state.seat
    if action.verb in ("note", "resign"):
        raise EngineError(_("That is not part of this lesson"))
    # No exercise goes on past a roll, so any face will do.
    course, events = now.course.after(seat, action, any_dice(now.state))
    return now.played(seat, course, events)
