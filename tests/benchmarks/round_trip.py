"""A move's round trip, beside boardgame.io. Needs Node and npm; docs/speed.md has the method.

.venv/bin/python tests/benchmarks/round_trip.py [--json]
"""

import argparse
import json
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2]))

from tests.benchmarks.load.harness import drive, our_tables, peer, peer_tables
from tests.servers import Server

GAMES_ALONE = 3


def measure(server, tables):
    """The first game warms the server up, the next few are played alone, and the rest at once."""
    drive(server, tables[:1])
    alone = drive(server, tables[1 : 1 + GAMES_ALONE])
    crowd = drive(server, tables[1 + GAMES_ALONE :], together=True)
    return {
        "median_ms": alone.median_ms,
        "bytes_a_seat": alone.bytes_a_seat,
        "moves_a_second": crowd.moves_a_second,
        "crowd_median_ms": crowd.median_ms,
        "crowd_p99_ms": crowd.p99_ms,
    }


def run(games, directory):
    with Server(directory, as_shipped=True) as server:
        tables = our_tables([server], 1 + GAMES_ALONE + games)
        figures = {"ours": measure("ours", tables)}
    for name, on_disk in [("peer", True), ("peer_in_memory", False)]:
        with peer(directory, on_disk=on_disk) as url:
            figures[name] = measure("peer", peer_tables(url, tables))
    ours = figures["ours"]
    ratios = {"tail_ratio": ours["crowd_p99_ms"] / ours["crowd_median_ms"]}
    for prefix, theirs in [("", figures["peer"]), ("memory_", figures["peer_in_memory"])]:
        ratios[f"{prefix}latency_ratio"] = ours["median_ms"] / theirs["median_ms"]
        ratios[f"{prefix}throughput_ratio"] = ours["moves_a_second"] / theirs["moves_a_second"]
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
