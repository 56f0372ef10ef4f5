import json
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import msgspec
from django.core.management.base import BaseCommand

from games.advice.explaining import slip_in_words
from games.engine.pieces import COLOUR_OF
from games.management.record_files import load, refusing
from games.review.findings import Finding, review
from games.review.ledger import Ledger, ledger_of
from games.wording.explorers import explorer_name

COSTLIEST = 3


class Command(BaseCommand):
    help = "Judge each turn of a game record, and tell mistakes from luck."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="a game record")
        parser.add_argument("--json", action="store_true", help="print every turn, as JSON")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        record, replay = load(file)
        with refusing(self.stdout, options["json"]):
            whole = review(record)
        table, findings = replay.opening.state, whole.findings
        ledgers = [ledger_of(findings, seat, table.players) for seat in table.seats]
        if options["json"]:
            turns, seats = list(map(_turn, findings)), msgspec.to_builtins(ledgers)
            self.stdout.write(
                json.dumps({"turns": turns, "seats": seats, "weights": whole.weights})
            )
        elif not findings:
            self.stdout.write("No turn has been played.")
        else:
            names = record.names or [" and ".join(colours) for colours in table.colours]
            for seat, name, ledger in zip(table.seats, names, ledgers, strict=True):
                own = [finding for finding in findings if finding.seat == seat]
                self.stdout.write("\n".join([f"Seat {seat} ({name})", *_lines(ledger, own), "\n"]))
            self.stdout.write("Chances are estimates, learned from games among bots.")


def _turn(finding: Finding) -> dict[str, Any]:
    verdict, worst = finding.verdict, finding.verdict.worst
    return {
        "turn": finding.turn,
        "seat": finding.seat,
        "chances": finding.chances,
        "error": verdict.error,
        "played": finding.played,
        "better": verdict.better,
        "reason": _reason(finding),
        "costliest": worst and {"after": worst.at, "error": worst.error, "instead": worst.instead},
    }


def _reason(finding: Finding) -> str:
    """It names explorers as the actions beside it do."""
    words = slip_in_words(finding.verdict.worst)
    for explorer in reversed([*COLOUR_OF]):
        words = words.replace(explorer_name(explorer), explorer)
    return words


def _lines(ledger: Ledger, own: Sequence[Finding]) -> Iterator[str]:
    yield (
        f"  From {ledger.start:.1%} to {ledger.end:.1%}: errors {0 - ledger.errors:+.1%}, "
        f"luck {ledger.luck:+.1%}, rivals {ledger.rivals:+.1%}, the rest {ledger.rest:+.1%}"
    )
    yield f"  Mean error: {ledger.mean_error:.2%}, or {ledger.even_error:.2%} at even chances"
    for finding in sorted(own, key=lambda finding: -finding.verdict.error)[:COSTLIEST]:
        if worst := finding.verdict.worst:
            yield f"  Turn {finding.turn} cost {finding.verdict.error:.1%}. {_reason(finding)}"
            yield f"    Played: {', '.join(finding.played)}"
            yield f"    Better: {', '.join([*finding.played[: worst.at], *worst.instead])}"
