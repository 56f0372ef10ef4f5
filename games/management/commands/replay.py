import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

import msgspec
from django.core.management.base import BaseCommand, CommandError

from games.engine import text
from games.engine.course import PAUSED, STOPPED, VOID, Course
from games.engine.errors import BadRecord
from games.engine.position import describe_view
from games.engine.record import MAX_BYTES, read_record
from games.engine.replay import IllegalAction, Replay
from games.engine.state import Step

REFUSED = 1
INVALID = 2

_HALTS = {
    PAUSED: "The game is paused.",
    STOPPED: "The game was stopped before its end.",
    VOID: "The game is void.",
}


class Command(BaseCommand):
    help = "Play a game record through the engine and show its last position."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="a game record")
        parser.add_argument("--json", action="store_true", help="print JSON, not a drawing")
        parser.add_argument("--seat", type=int, help="show only what this seat may see")

    def handle(self, *args: Any, file: Path, seat: int | None, **options: Any) -> None:
        replay = _load(file)
        if seat is not None and seat not in replay.opening.state.seats:
            raise CommandError(f"This game has no seat {seat}", returncode=INVALID)
        try:
            course = replay.final_course()
        except IllegalAction as illegal:
            if options["json"]:
                refusal = {"refused": illegal.index, "reason": str(illegal.refusal)}
                self.stdout.write(json.dumps(refusal))
                raise SystemExit(REFUSED) from None
            raise CommandError(illegal, returncode=REFUSED) from None
        report = _report(course, seat)
        if options["json"]:
            self.stdout.write(json.dumps(msgspec.to_builtins(report)))
        else:
            self.stdout.write(text.draw(replay.ruleset.board, report["position"]))
            self.stdout.write(_standing(course))


def _load(file: Path) -> Replay:
    try:
        with file.open("rb") as stream:
            return Replay(read_record(stream.read(MAX_BYTES + 1)))
    except OSError as error:
        raise CommandError(f"{file}: {error.strerror}", returncode=INVALID) from None
    except BadRecord as error:
        raise CommandError(f"{file}: {error}", returncode=INVALID) from None


def _report(course: Course, seat: int | None) -> dict[str, Any]:
    state = course.state
    view = course.view(seat or state.seat)
    position = describe_view(view) if seat else course.rules.describe(state)
    report: dict[str, Any] = {"position": position, "legal": list(map(str, view.legal))}
    if state.result:
        report |= {"scores": state.result.scores, "winners": state.result.winners}
    return report


def _standing(course: Course) -> str:
    if course.halt:
        return _HALTS[course.halt]
    state = course.state
    if state.result:
        scores = ", ".join(map(str, state.result.scores))
        winners = " and ".join(f"seat {seat}" for seat in state.result.winners)
        return f"Game over ({state.result.cause}). Scores: {scores}. Won by {winners}."
    colours = " and ".join(state.colours[state.seat - 1])
    standing = f"Seat {state.seat} ({colours}) decides, in the {state.step} step."
    if state.roll and state.step in (Step.CREATURE, Step.DEFEND):
        return f"{standing} The roll is {state.roll.face}."
    return standing
