"""How long each heavy request holds SQLite's write lock: python -m tests.benchmarks.write_lock

It prints the longest single transaction of each, counting the part that a worker carries on.
"""

import os
import statistics
import tempfile
import time
from contextlib import contextmanager

import django
from channels.layers import get_channel_layer
from django.core.management import call_command
from django.db import connection

GAMES = 500


@contextmanager
def transactions():
    """Gives the milliseconds from each BEGIN to the end of its commit."""
    spans, began = [], []
    begin, commit = connection._start_transaction_under_autocommit, connection._commit

    def timed_begin():
        begin()
        began.append(time.perf_counter())

    def timed_commit():
        commit()
        spans.append((time.perf_counter() - began.pop()) * 1000)

    connection._start_transaction_under_autocommit, connection._commit = timed_begin, timed_commit
    yield spans
    connection._start_transaction_under_autocommit, connection._commit = begin, commit


def report(what, request, times=1):
    from games import jobs
    from tests.clocks.passing import work_off

    with transactions() as spans:
        for _ in range(times):
            request()
        for job in jobs.jobs():
            if hasattr(job, "step"):
                work_off(job.schedule, job.step)
    middle = statistics.median(spans)
    print(f"{what}: longest {max(spans):.0f} ms, median {middle:.1f} ms, of {len(spans)}")


def measure():
    from accounts import services as accounts
    from games.clocks import halts, vacations
    from games.core import snapshots
    from games.core.models import Actor
    from games.history import importing
    from games.history.records import record_of
    from games.play_now import services as quick_start
    from games.review import playing_on
    from tests.accounts.factories import UserFactory
    from tests.tables import make_any_move, play_until, rated_game, start_game

    ada, bo = UserFactory.create_batch(2)
    late = start_game(4, seed=1)
    play_until(late, lambda state: state.turn > 25)
    report("A move", lambda: make_any_move(late), times=9)
    report("Play now", lambda: quick_start.play_now(bo, "survive"), times=9)
    play_until(late)
    record = record_of(late)
    size = len(record.actions)
    report(f"Importing {size} actions", lambda: importing.import_record(record, bo), times=9)
    again = playing_on.Share()
    report("Playing on from turn 30", lambda: playing_on.play_on(late, 30, bo, "", again), times=9)
    first, *_later = [rated_game(ada, bo) for _ in range(GAMES)]
    report(f"Voiding the first of {GAMES} rated games", lambda: halts.void(first.pk, Actor.ADMIN))
    for _ in range(GAMES):
        start_game(users=[ada, bo], pace="days")
    snapshots.forget_all()
    report(f"A vacation with {GAMES} running games", lambda: vacations.begin(ada, 3))
    report(f"Deleting an account with {2 * GAMES} games", lambda: accounts.delete(ada))


def main():
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(ATLANTIS_DATA_DIR=scratch, DATABASE_URL="", REDIS_URL="")
        os.environ.update(DJANGO_SETTINGS_MODULE="tests.server_settings", ATLANTIS_SECRET_KEY="k")
        django.setup()
        call_command("migrate", verbosity=0)
        get_channel_layer().has_every_socket = True
        measure()


if __name__ == "__main__":
    main()
