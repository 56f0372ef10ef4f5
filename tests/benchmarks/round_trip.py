"""A move's round trip, beside boardgame.io. Needs Node and npm; docs/speed.md has the method.

.venv/bin/python tests/benchmarks/round_trip.py [--json]
"""

import argparse
import json
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from statistics import mean, median

sys.path.insert(0, str(Path(__file__).parents[2]))

from tests.benchmarks.load.harness import Run, drive, our_tables, peer, peer_tables
from tests.servers import Server

GAMES_ALONE = 3
CROWD_PARTS = 3


def in_turns(contestants, **pace):
    """Games played one at a time. The servers take turns, so a slow spell falls on all alike."""
    runs = {name: [] for name in contestants}
    for _ in range(GAMES_ALONE):
        for name, (kind, tables) in contestants.items():
            runs[name].append(drive(kind, [tables.pop()], **pace))
    return runs


def part_of(table, part):
    moves = table["moves"]
    first, end = (len(moves) * n // CROWD_PARTS for n in (part, part + 1))
    return table | {"seq": table["seq"] + first, "moves": moves[first:end]}


def crowds(contestants):
    """All the remaining games at once. The servers take turns here too, at parts of each game."""
    runs = dict.fromkeys(contestants, Run([], 0, []))
    for part in range(CROWD_PARTS):
        for name, (kind, tables) in contestants.items():
            run = drive(kind, [part_of(table, part) for table in tables], together=True)
            runs[name] = Run(runs[name].games + run.games, runs[name].seconds + run.seconds, [])
    return runs


def median_ms(runs):
    return median(time for run in runs for time in run.times)


def measure(contestants):
    for kind, tables in contestants.values():
        drive(kind, [tables.pop()])  # To warm up.
    paused, back_to_back = in_turns(contestants), in_turns(contestants, pause=0)
    figures = {}
    for name, crowd in crowds(contestants).items():
        figures[name] = {
            "median_ms": median_ms(paused[name]),
            "back_to_back_ms": median_ms(back_to_back[name]),
            "bytes_a_seat": mean(run.bytes_a_seat for run in paused[name]),
            "moves_a_second": crowd.moves_a_second,
            "crowd_median_ms": crowd.median_ms,
            "crowd_p99_ms": crowd.p99_ms,
        }
    return figures


def run(games, directory):
    with ExitStack() as running:
        server = running.enter_context(Server(directory, as_shipped=True))
        tables = our_tables([server], 1 + 2 * GAMES_ALONE + games)
        contestants = {"ours": ("ours", tables)}
        for name, on_disk in [("peer", True), ("peer_in_memory", False)]:
            url = running.enter_context(peer(directory, on_disk=on_disk))
            contestants[name] = ("peer", peer_tables(url, tables))
        figures = measure(contestants)
    ours = figures["ours"]
    ratios = {"tail_ratio": ours["crowd_p99_ms"] / ours["crowd_median_ms"]}
    for prefix, theirs in [("", figures["peer"]), ("memory_", figures["peer_in_memory"])]:
        for ratio, figure in [
            ("latency", "median_ms"),
            ("back_to_back", "back_to_back_ms"),
            ("throughput", "moves_a_second"),
        ]:
            ratios[f"{prefix}{ratio}_ratio"] = ours[figure] / theirs[figure]
    ratios["bytes_ratio"] = ours["bytes_a_seat"] / figures["peer"]["bytes_a_seat"]
    return figures, ratios


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50, help="how many are played at once")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as directory:
        figures, ratios = run(options.games, Path(directory))
    if options.json:
        print(json.dumps(ratios | figures))
        return
    print(f"{'':16}", *(f"{column:>16}" for column in figures["ours"]))
    for name, row in figures.items():
        print(f"{name:16}", *(f"{value:16.1f}" for value in row.values()))
    for name, ratio in ratios.items():
        print(f"{name:26}{ratio:6.2f}")


if __name__ == "__main__":
    main()
