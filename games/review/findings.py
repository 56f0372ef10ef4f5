"""A record, judged turn by turn. No turn's finding depends on another's, or on anything random."""

import hashlib
from functools import cache
from importlib.resources import files
from typing import Any

from msgspec import Struct

from games.advice.verdicts import DIGITS, Verdict, decisions_in, judge
from games.engine.deeds import Deed, by_turn, deeds_in
from games.engine.pieces import Seat
from games.engine.record import Record
from games.engine.replay import Replay
from games.engine.ruleset import Ruleset
from games.engine.state import State
from games.review.luck import Chances, chances_in, strokes_of_luck


class Lapse(Struct, frozen=True):
    """A costly answer to an attack, which is given in another seat's turn."""

    seat: Seat
    row: int
    error: float


class Finding(Struct, frozen=True):
    turn: int
    seat: Seat
    played: tuple[str, ...]
    """With other seats' defences and any resignation, and without notes or what was undone."""
    rows: tuple[int, ...]
    """The row of each of those."""
    chances: Chances
    afterwards: Chances
    verdict: Verdict
    luck: Chances
    lapses: tuple[Lapse, ...]
    resigned: tuple[Seat, ...]


class Part(Struct, frozen=True):
    weights: str
    turns: int
    """In the whole game."""
    findings: list[Finding]


def review(record: Record, first: int = 0, count: int | None = None) -> Part:
    """All of it, or `count` findings after the `first`. Raises `BadRecord` or `IllegalAction`."""
    replay = Replay(record)
    turns = list(by_turn(deeds_in(replay)).values())
    findings = [_finding(replay.ruleset, deeds) for deeds in turns[first:][:count]]
    return Part(weights_of(record.ruleset), len(turns), findings)


@cache
def weights_of(ruleset: str) -> str:
    """Names the evaluator's weights by their hash, without loading them."""
    weights = files("games.bots.learned") / "weights" / f"{ruleset}.npz"
    return hashlib.sha256(weights.read_bytes()).hexdigest()[:12]


def _finding(rules: Ruleset[Any], deeds: list[Deed]) -> Finding:
    start, end = deeds[0].before, deeds[-1].after
    strokes = [stroke for deed in deeds for stroke in strokes_of_luck(rules, deed)]
    lapses = [
        Lapse(seat, deeds[decision.at].row, error)
        for seat in start.seats
        if seat != start.active
        for decision in decisions_in(rules, deeds, seat)
        if (error := judge(rules, [decision]).error)
    ]
    return Finding(
        turn=start.turn,
        seat=start.active,
        played=tuple(str(deed.action) for deed in deeds),
        rows=tuple(deed.row for deed in deeds),
        chances=_chances(rules, start),
        afterwards=_chances(rules, end),
        verdict=judge(rules, decisions_in(rules, deeds, start.active)),
        luck=tuple(rounded(sum(each[seat - 1] for each in strokes)) for seat in start.seats),
        lapses=tuple(lapses),
        resigned=tuple(sorted(end.resigned - start.resigned)),
    )


def rounded(share: float) -> float:
    return round(share, DIGITS) + 0.0  # Which turns -0.0 into 0.0.


def _chances(rules: Ruleset[Any], state: State) -> Chances:
    """The greatest takes up what rounding leaves over, so that they still add up to 1."""
    chances = list(map(rounded, chances_in(rules, [state])[0]))
    greatest = chances.index(max(chances))
    chances[greatest] = rounded(chances[greatest] + 1 - sum(chances))
    return tuple(chances)
