"""Whether mean error ranks the bots, and what a review costs: `python -m tests.benchmarks.review`.

It plays fresh games for four, and reviews each. docs/review.md has the figures.
"""

import argparse
from collections import defaultdict
from itertools import pairwise
from statistics import fmean, stdev
from time import process_time

from games import bots
from games.bots.learned.forecasts import warm_up
from games.bots.match import Match
from games.engine import rulesets
from games.review.findings import review, weights_of
from games.review.ledger import ledger_of

PLAYERS = 4
TARGET_SECONDS = 30


def tables(levels: list[str], games: int, is_mixed: bool) -> list[tuple[str, ...]]:
    """Each level fills four seats in every round, at one table or at four."""
    if is_mixed:
        rotated = [tuple((levels * 2)[n : n + PLAYERS]) for n in range(len(levels))]
        return rotated * games
    return [(level,) * PLAYERS for level in levels] * games


def with_doubt(shares: list[float]) -> str:
    """In points, with the standard error of the mean."""
    return f"{100 * fmean(shares):.2f} ± {100 * stdev(shares) / len(shares) ** 0.5:.2f}"


def measure(ruleset: str, rounds: int, seed: int, is_mixed: bool) -> list[float]:
    """Prints each level's errors, and gives each review's processor time."""
    ledgers, seconds, levels = defaultdict(list), [], list(bots.LEVELS)
    for number, table in enumerate(tables(levels, rounds, is_mixed)):
        match = Match(ruleset, table, seed)
        record, began = match.play(number).record, process_time()
        findings = review(record).findings
        seconds.append(process_time() - began)
        for level, seat in zip(table, match.seats(number), strict=True):
            ledgers[level].append(ledger_of(findings, seat, PLAYERS))
    print(f"{ruleset}, {'mixed tables' if is_mixed else 'one level a table'}, {len(seconds)} games")
    for figure in ("mean_error", "even_error"):
        errors = {level: [getattr(each, figure) for each in ledgers[level]] for level in levels}
        is_in_order = all(fmean(one) > fmean(other) for one, other in pairwise(errors.values()))
        row = ", ".join(f"{level} {with_doubt(shares)}" for level, shares in errors.items())
        print(f"  {figure}: {row}: {'in order' if is_in_order else 'NOT IN ORDER'}", flush=True)
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3, help="of five games each")
    parser.add_argument("--seed", type=int, default=9001)
    parser.add_argument("--ruleset", choices=list(rulesets.CURRENT), help="default: both")
    options = parser.parse_args()
    warm_up()
    for ruleset in [options.ruleset] if options.ruleset else rulesets.CURRENT:
        seconds = [
            each
            for is_mixed in (False, True)
            for each in measure(ruleset, options.rounds, options.seed, is_mixed)
        ]
        verdict = "met" if max(seconds) <= TARGET_SECONDS else "MISSED"
        print(
            f"{ruleset}, weights {weights_of(ruleset)}: a review takes {fmean(seconds):.1f} s, "
            f"and at most {max(seconds):.1f} s. Target of {TARGET_SECONDS} s {verdict}\n"
        )


if __name__ == "__main__":
    main()
