import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

import msgspec
from django.core.management.base import BaseCommand, CommandError

from games.engine import text
from games.engine.course import PAUSED, STOPPED, VOID, Course
from games.engine.position import describe_view
from games.engine.state import Step
from games.management.record_files import INVALID, load, refusing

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
        _record, replay = load(file)
        if seat is not None and seat not in replay.opening.state.seats:
            raise CommandError(f"This game has no seat {seat}", returncode=INVALID)
        with refusing(self.stdout, options["json"]):
            course = replay.final_course()
        report = _report(course, seat)
        if options["json"]:
            self.stdout.write(json.dumps(msgspec.to_builtins(report)))
        else:
            self.stdout.write(text.draw(replay.ruleset.board, report["position"]))
            self.stdout.write(_standing(course))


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
