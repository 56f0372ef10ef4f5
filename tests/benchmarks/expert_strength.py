"""The expert's strength and time against hard bots: `python -m tests.benchmarks.expert_strength`.

It also asks the first release's hard bot, taken from git, about the first game at each table, and
stops if that would have chosen otherwise. docs/bots.md has the figures.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from games.bots.learned.forecasts import warm_up
from games.bots.match import Match
from games.bots.standings import Standings, interval
from games.engine import rulesets
from games.engine.record import write_record

FIRST_RELEASE = "c3e004c"
ROOT = Path(__file__).parents[2]
FOUR_SEAT_TARGET = 0.4
"""At other tables the target is an even share."""
MEAN_SECONDS, WORST_SECONDS = 1, 3
COMPARED_GAMES = 1

ASK_THE_RELEASE = """
import json, sys
from random import Random
from games import bots
from games.engine.record import convert_record
from games.engine.replay import Replay

assert "expert" not in bots.LEVELS
label, record = json.load(sys.stdin)
replay = Replay(convert_record(record))
rules, names = replay.ruleset, enumerate(record["names"], start=1)
rngs = {seat: Random(f"{label} {seat}") for seat, name in names if name == "hard bot"}
asked = 0
for (state, _events), action in zip(replay.moments(), replay.actions):
    if rng := rngs.get(seat := state.seat):
        chosen = bots.choose("hard", rules, rules.view(state, seat), rules.memory(state, seat), rng)
        assert chosen == action, f"Turn {state.turn}: it chose {chosen}, not {action}"
        asked += 1
print(asked)
"""


def agreeing_decisions(release, label, record):
    # Without options, every version of the rules plays as the first does.
    question = json.dumps([label, json.loads(write_record(record)) | {"rules_version": 1}])
    command = [sys.executable, "-c", ASK_THE_RELEASE]
    return int(subprocess.check_output(command, input=question, text=True, cwd=release))


def report(match, standings):
    expert, games, seats = standings.bots[0], standings.games, len(match.levels)
    share, (low, high) = expert.wins / games, interval(expert.wins, games)
    target = FOUR_SEAT_TARGET if seats == 4 else 1 / seats
    is_quick = expert.mean_turn <= MEAN_SECONDS and expert.slowest_turn <= WORST_SECONDS
    return (
        f"{match.ruleset}, {seats} seats, {games} games: {share:.1%} ({low:.1%} to {high:.1%}), "
        f"target {target:.0%} {'met' if share >= target else 'MISSED'}; "
        f"a turn {expert.mean_turn * 1000:.0f} ms, at worst {expert.slowest_turn * 1000:.0f} ms, "
        f"{'met' if is_quick else 'MISSED'}; hard {standings.bots[1].mean_turn * 1000:.0f} ms"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ruleset", choices=list(rulesets.CURRENT), help="default: both")
    parser.add_argument("--games", type=int, default=400, help="at four seats")
    parser.add_argument("--others", type=int, default=60, help="at two, three and six seats")
    parser.add_argument("--seed", type=int, default=9000)
    parser.add_argument("--records", type=Path, help="a directory to write the games to")
    parser.add_argument("--jobs", type=int, help="default: one for each core")
    given = parser.parse_args()
    counts = {4: given.games, 2: given.others, 3: given.others, 6: given.others}
    tables = {
        match: Standings(match.levels)
        for name in ([given.ruleset] if given.ruleset else rulesets.CURRENT)
        for seats, count in counts.items()
        if count and seats in rulesets.named(name).player_counts
        for match in [Match(name, ("expert", *["hard"] * (seats - 1)), given.seed)]
    }
    games = [(match, number) for match in tables for number in range(counts[len(match.levels)])]
    agreed = 0
    # Loading the evaluator is no part of a turn.
    pool = ProcessPoolExecutor(given.jobs, initializer=warm_up)
    with tempfile.TemporaryDirectory() as release, pool:
        archive = subprocess.check_output(["git", "archive", FIRST_RELEASE, "games"], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=archive, cwd=release, check=True)
        outcomes = pool.map(Match.play, *zip(*games, strict=True))
        for (match, number), outcome in zip(games, outcomes, strict=True):
            (standings := tables[match]).add(outcome)
            if number < COMPARED_GAMES:
                agreed += agreeing_decisions(release, f"{match.seed} {number}", outcome.record)
            if given.records:
                given.records.mkdir(parents=True, exist_ok=True)
                path = given.records / f"{match.ruleset}-{len(match.levels)}-{number:04}.json"
                path.write_text(write_record(outcome.record))
            if standings.games % 20 == 0:
                print(report(match, standings), file=sys.stderr, flush=True)
    print(f"{FIRST_RELEASE}'s hard bot made the same {agreed} choices.")
    print(*(report(match, standings) for match, standings in tables.items()), sep="\n")


if __name__ == "__main__":
    main()
