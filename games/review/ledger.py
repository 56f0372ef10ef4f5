"""Where a seat's chance of winning went: start - errors + luck + rivals + rest = end."""

from collections.abc import Sequence
from statistics import fmean

from msgspec import Struct

from games.engine.pieces import Seat
from games.review.findings import Finding, rounded

LEAST_STAKE = 0.005


class Ledger(Struct, frozen=True):
    mean_error: float
    """Over the seat's own turns."""
    even_error: float
    """The same, scaled as if its game had stayed even. A lost game has little left to lose, so
    only this compares the seats of one table."""
    luck: float
    start: float
    """As the first turn begins."""
    errors: float
    """In its turns and its defences."""
    rivals: float
    """All but luck and its own errors, in the other seats' turns."""
    rest: float
    """Likewise in its own turns: what it could not know, and what the evaluator did not foresee.
    The chance that it gave up by resigning is here too."""
    end: float


def ledger_of(findings: Sequence[Finding], seat: Seat, players: int) -> Ledger:
    index = seat - 1
    errors = luck = rivals = rest = 0.0
    for finding in findings:
        error = error_of(finding, seat)
        others = finding.afterwards[index] - finding.chances[index] - finding.luck[index] + error
        errors, luck = errors + error, luck + finding.luck[index]
        if seat == finding.seat or seat in finding.resigned:
            rest += others
        else:
            rivals += others
    own = [finding for finding in findings if finding.seat == seat]
    mean_error = fmean([finding.verdict.error for finding in own] or [0])
    stake = fmean([_stake(finding.chances[index]) for finding in own] or [0])
    even_error = min(1, mean_error * _stake(1 / players) / max(stake, LEAST_STAKE))
    start = findings[0].chances[index] if findings else 1 / players
    end = findings[-1].afterwards[index] if findings else start
    return Ledger(*map(rounded, (mean_error, even_error, luck, start, errors, rivals, rest, end)))


def _stake(chance: float) -> float:
    """How far a small slip moves this chance: most at one half, and not at all once it is sure."""
    return chance * (1 - chance)


def error_of(finding: Finding, seat: Seat) -> float:
    if seat == finding.seat:
        return finding.verdict.error
    return sum(lapse.error for lapse in finding.lapses if lapse.seat == seat)
