"""What SQLite's synchronous=FULL costs a move: python -m tests.benchmarks.durability [DIRECTORY]

The answer belongs to the disk, so name a directory on the one that will hold the data.
"""

import os
import random
import statistics
import sys
import tempfile
import time

import django
from channels.layers import get_channel_layer
from django.core.management import call_command
from django.db import connection

GAMES = 6
MODES = ("FULL", "NORMAL")


def measure():
    from games.core import play, snapshots
    from tests.tables import player, start_game

    rng, times = random.Random(0), {mode: [] for mode in MODES}
    for seed in range(GAMES):
        game = start_game(players=4, seed=seed)
        users, now = {seat: player(game, seat) for seat in range(1, 5)}, snapshots.latest(game)
        while not now.state.result:
            # In runs of 20, so that a busy spell of the machine falls on both alike.
            mode = MODES[now.seq // 20 % 2]
            connection.cursor().execute(f"PRAGMA synchronous={mode}")
            action, began = str(rng.choice(now.state.choices)), time.perf_counter()
            now = play.submit(game.pk, users[now.state.seat], action, now.seq).now
            times[mode].append((time.perf_counter() - began) * 1000)
    for mode, spans in times.items():
        print(f"{mode}: median {statistics.median(spans):.2f} ms over {len(spans)} moves")


def main():
    with tempfile.TemporaryDirectory(dir=sys.argv[1] if sys.argv[1:] else None) as scratch:
        os.environ.update(ATLANTIS_DATA_DIR=scratch, DATABASE_URL="", REDIS_URL="")
        os.environ["DJANGO_SETTINGS_MODULE"] = "tests.server_settings"
        django.setup()
        call_command("migrate", verbosity=0)
        # As in `serve`, which has nobody to relay to.
        get_channel_layer().has_every_socket = True
        measure()


if __name__ == "__main__":
    main()
