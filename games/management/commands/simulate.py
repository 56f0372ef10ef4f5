import json
import os
import signal
import time
from argparse import ArgumentParser
from collections.abc import Generator, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.bots import LEVELS
from games.bots.match import Match, Outcome
from games.bots.standings import Standings, interval
from games.engine import rulesets
from games.engine.errors import BadTable
from games.engine.record import write_record

INVALID = 2
INTERRUPTED = 130
MAX_GAMES = 1_000_000
MAX_JOBS = 256
BATCH = 1000
"""Games handed out at a time, so that a long match is never all in memory."""


class Command(BaseCommand):
    help = "Have bots play each other, seats rotating, and show how often each wins."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("--ruleset", required=True, help=" or ".join(rulesets.CURRENT))
        add("--bots", required=True, help=f"a level a seat, with commas: {','.join(LEVELS)}")
        add("--games", type=int, default=100, help="how many to play (default: 100)")
        add("--seed", type=int, default=1, help="the same seed gives the same games (default: 1)")
        add("--option", action="append", default=[], metavar="NAME", help="a table option")
        add("--records", type=Path, metavar="DIR", help="write each game's record here")
        add("--jobs", type=int, default=_cores(), help="processes to use (default: one a core)")
        add("--json", action="store_true", help="print JSON, not a table")

    def handle(
        self, *args: Any, games: int, jobs: int, records: Path | None, **options: Any
    ) -> None:
        match = _read_match(options["ruleset"], options["bots"], options["seed"], options["option"])
        _require(1 <= games <= MAX_GAMES, f"--games must be from 1 to {MAX_GAMES}")
        _require(1 <= jobs <= MAX_JOBS, f"--jobs must be from 1 to {MAX_JOBS}")
        if records:
            with _writing(records):
                Path(records).mkdir(parents=True, exist_ok=True)

        standings = Standings(match.levels)
        began = time.perf_counter()
        try:
            with closing(_play(match, games, min(jobs, games))) as outcomes:
                for outcome in outcomes:
                    standings.add(outcome)
                    if records:
                        _save(records, match, standings.games, outcome)
                    if options["verbosity"]:
                        self._show_progress(standings.games, games)
        except KeyboardInterrupt:
            message = f"Interrupted after {standings.games} of {games} games"
            raise CommandError(message, returncode=INTERRUPTED) from None
        report = _as_json if options["json"] else _as_table
        self.stdout.write(report(standings, time.perf_counter() - began))

    def _show_progress(self, played: int, games: int) -> None:
        """A terminal gets one line that counts up; a log gets a line for each tenth."""
        line = f"Played {played} of {games} games"
        if self.stderr.isatty():
            self.stderr.write(f"\r{line}", style_func=str, ending="\n" if played == games else "")
            self.stderr.flush()
        elif played * 10 // games > (played - 1) * 10 // games:
            self.stderr.write(line, style_func=str)


def _cores() -> int:
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(allowed or 1, MAX_JOBS)


def _require(condition: bool, message: str) -> None:
    if not condition:
        raise CommandError(message, returncode=INVALID)


@contextmanager
def _writing(directory: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        message = f"Cannot write records to {directory}: {error.strerror}"
        raise CommandError(message, returncode=INVALID) from None


def _save(directory: Path, match: Match, number: int, outcome: Outcome) -> None:
    """The name holds all that decides the game, so only the same game is ever overwritten."""
    name = "-".join([match.ruleset, *match.options, *match.levels, f"seed{match.seed}"])
    with _writing(directory):
        Path(directory, f"{name}-{number:04}.json").write_text(write_record(outcome.record))


def _read_match(name: str, bots: str, seed: int, options: list[str]) -> Match:
    levels = tuple(level.strip() for level in bots.lower().split(","))
    for level in levels:
        _require(level in LEVELS, f"--bots: “{level}” is not one of {', '.join(LEVELS)}")
    match = Match(name.lower(), levels, seed, tuple(sorted({o.lower() for o in options})))
    try:
        rulesets.named(match.ruleset).check_table(len(levels), match.options)
    except BadTable as error:
        raise CommandError(error, returncode=INVALID) from None
    return match


def _play(match: Match, games: int, jobs: int) -> Generator[Outcome, None, None]:
    """Each game's outcome, in order, so that the sums do not depend on the number of jobs."""
    if jobs == 1:
        yield from map(match.play, range(games))
        return
    # Ctrl-C reaches every process; only this one should answer it.
    with ProcessPoolExecutor(
        jobs, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)
    ) as pool:
        for first in range(0, games, BATCH):
            yield from pool.map(match.play, range(first, min(first + BATCH, games)))


def _as_json(standings: Standings, seconds: float) -> str:
    games, bots = standings.games, standings.bots
    return json.dumps(
        {
            "games": games,
            "actions": standings.actions,
            "seconds": seconds,
            "bots": [bot.level for bot in bots],
            "wins": [bot.wins for bot in bots],
            "intervals": [interval(bot.wins, games) for bot in bots],
            "mean_scores": [bot.points / games for bot in bots],
            "mean_turn_seconds": [bot.mean_turn for bot in bots],
            "slowest_turn_seconds": [bot.slowest_turn for bot in bots],
        }
    )


def _as_table(standings: Standings, seconds: float) -> str:
    games = standings.games
    row = "{:<8}{:>8}{:>8}{:>17}{:>12}{:>11}{:>14}".format
    lines = [row("Bot", "Wins", "Share", "95% interval", "Mean score", "Mean turn", "Slowest turn")]
    for bot in standings.bots:
        low, high = interval(bot.wins, games)
        lines.append(
            row(
                bot.level,
                f"{bot.wins:.1f}",
                f"{bot.wins / games:.1%}",
                f"{low:.1%} - {high:.1%}",
                f"{bot.points / games:.1f}",
                f"{bot.mean_turn * 1000:.0f} ms",
                f"{bot.slowest_turn * 1000:.0f} ms",
            )
        )
    lines.append(f"Games: {games:,}. Actions: {standings.actions:,}. Seconds: {seconds:.1f}.")
    return "\n".join(lines)
