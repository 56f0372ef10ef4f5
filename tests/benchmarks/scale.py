"""What a move costs late in a game, among idle sockets, after many games, and on two processes.

    .venv/bin/python tests/benchmarks/scale.py [late] [idle] [finished] [processes]

Needs Linux, Node and npm. `processes` also needs DATABASE_URL, naming an empty PostgreSQL
database that it may fill, and REDIS_URL. docs/speed.md has the method.
"""

import os
import resource
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).parents[2]))

from tests.benchmarks.load.harness import drive, our_tables
from tests.servers import Server

ENDS = 20
IDLE_TABLES = 500
FINISHED, BATCH = 1000, 250


def megabytes(run):
    return sum(run.memory) / 1024


def late(directory):
    with Server(directory, as_shipped=True) as server:
        warm_up, *tables = our_tables([server], 6)
        drive("ours", [warm_up])
        games = drive("ours", tables).games
    first = median(time for game in games for time in game["times"][:ENDS])
    last = median(time for game in games for time in game["times"][-ENDS:])
    print(f"First {ENDS} moves {first:.1f} ms, last {last:.1f} ms: {last / first:.2f}x")


def idle(directory):
    with Server(directory, as_shipped=True) as server:
        warm_up, *tables = our_tables([server], 7 + IDLE_TABLES)
        drive("ours", [warm_up])
        pids = [server.process.pid]
        alone = drive("ours", tables[:3], pids=pids)
        crowded = drive("ours", tables[3:6], idle=tables[6:], pids=pids)
    print(f"No idle sockets: {alone.median_ms:.1f} ms, {megabytes(alone):.0f} MB")
    print(
        f"{4 * IDLE_TABLES} idle sockets: {crowded.median_ms:.1f} ms"
        f" ({crowded.median_ms / alone.median_ms:.2f}x), {megabytes(crowded):.0f} MB"
    )


def finished(directory):
    with Server(directory, as_shipped=True) as server:
        tables = our_tables([server], FINISHED, moves_left=3)
        for done in range(BATCH, FINISHED + 1, BATCH):
            run = drive("ours", tables[done - BATCH : done], pids=[server.process.pid], pause=0)
            print(f"After {done} finished games: {megabytes(run):.0f} MB")


def processes(directory):
    shared = {name: os.environ[name] for name in ("DATABASE_URL", "REDIS_URL")}
    for count in (1, 2):
        with ExitStack() as running:
            servers = [
                running.enter_context(Server(directory, as_shipped=True, **shared))
                for _ in range(count)
            ]
            warm_up, alone, *tables = our_tables(servers, 52)
            drive("ours", [warm_up])
            latency = drive("ours", [alone]).median_ms
            short = [table | {"moves": table["moves"][:100]} for table in tables]
            rate = drive("ours", short, together=True).moves_a_second
        print(f"Web processes: {count}, {latency:.1f} ms, {rate:.0f} moves a second")


def main():
    measures = {measure.__name__: measure for measure in (late, idle, finished, processes)}
    if unknown := set(sys.argv[1:]) - set(measures):
        sys.exit(f"No such measure: {', '.join(unknown)}. Choose from {', '.join(measures)}.")
    _soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))
    for name in sys.argv[1:] or ["late", "idle", "finished"]:
        with tempfile.TemporaryDirectory() as directory:
            measures[name](Path(directory))


if __name__ == "__main__":
    main()
