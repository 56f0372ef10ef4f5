"""Whether the forecasts come true: `python -m tests.benchmarks.calibration DIR`.

DIR holds records of finished games, such as `atlantis simulate --records` writes. Each turn is
forecast as it begins. docs/bots.md has the figures.
"""

import argparse
from collections import defaultdict
from pathlib import Path

import numpy as np

from games.bots.learned.forecasts import face_up, from_views
from games.engine.record import read_record
from games.engine.replay import Replay

BINS = 10
GAP_TARGET = 0.04
BRIER_TARGET = 0.25
"""By how much it must beat "each seat alike" over the second half of games."""


def cases_of(record):
    """Rows of a forecast, what came of it, an even guess, and whether it was in the second half."""
    replay = Replay(record)
    rules, states = replay.ruleset, [state for state, _events in replay.moments()]
    end = states[-1]
    if not end.result:
        return
    turns = list({s.turn: s for s in reversed(states) if s.turn and not s.result}.values())
    won = [(seat in end.result.winners) / len(end.result.winners) for seat in end.seats]
    seen = [(rules.view(state, state.seat), rules.memory(state, state.seat)) for state in turns]
    for state, shown, own in zip(
        turns, face_up(rules, turns), from_views(rules, seen), strict=True
    ):
        is_late = state.turn > end.turn / 2
        for kind, forecast in [("winning, face up", shown), ("winning, mover's view", own)]:
            for chance, share in zip(forecast.winning, won, strict=True):
                yield kind, (chance, share, 1 / end.players, is_late)
        for name in state.explorers:
            yield "safety, face up", (shown.safety[name], name in end.safe, np.nan, is_late)


def report(title, rows, *, has_target):
    chance, outcome, even, is_late = np.array(rows, float).T
    is_late = is_late > 0
    even = np.nan_to_num(even, nan=outcome[is_late].mean())
    bins = np.minimum(BINS - 1, (chance * BINS).astype(int))
    filled = [bins == number for number in np.unique(bins)]
    gap = np.mean([abs(chance[some].mean() - outcome[some].mean()) for some in filled])
    brier, baseline = (np.mean((guess - outcome)[is_late] ** 2) for guess in (chance, even))
    gain = 1 - brier / baseline

    def verdict(is_met):
        return (" (met)" if is_met else " (MISSED)") if has_target else ""

    print(title)
    print("  given    ", *(f"{chance[some].mean():6.1%}" for some in filled))
    print("  came true", *(f"{outcome[some].mean():6.1%}" for some in filled))
    print("  cases    ", *(f"{some.sum():6}" for some in filled))
    print(f"  mean gap over {len(filled)} bins: {gap * 100:.1f} points{verdict(gap <= GAP_TARGET)}")
    print(
        f"  Brier score over the second half: {brier:.4f} against {baseline:.4f} for all alike, "
        f"{gain:.0%} better{verdict(gain >= BRIER_TARGET)}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("records", type=Path, metavar="DIR")
    cases, games = defaultdict(list), defaultdict(int)
    for path in sorted(parser.parse_args().records.glob("*.json")):
        record = read_record(path.read_bytes())
        games[record.ruleset] += 1
        for kind, row in cases_of(record):
            cases[record.ruleset, kind].append(row)
    if not cases:
        parser.error("that directory has no record of a finished game")
    for (name, kind), rows in cases.items():
        report(f"{name}, {games[name]} games: {kind}", rows, has_target=kind.startswith("winning"))


if __name__ == "__main__":
    main()
