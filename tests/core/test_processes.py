"""The worker in real processes."""

import multiprocessing
import os
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from games.bots.thinking import NICENESS, Thinkers
from tests.servers import MANAGE, PATIENCE, Server

BOTS_GAME = "from tests.tables import start_game; start_game(users=['easy'] * 4)"
ABANDONED_GAME = """
from accounts import guests
from games.core.models import Game
from games.play_now import services as quick_start
guests.DAYS_WITHOUT_A_MOVE = 0
quick_start.play_now(guests.create(), "escape")
Game.objects.update(updated="2020-01-01T00:00Z", bot_due=None)
"""


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def count(server, table):
    with closing(sqlite3.connect(server.data_dir / "atlantis.sqlite3")) as database:
        return database.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


def children_of(pid):
    threads = Path(f"/proc/{pid}/task").glob("*/children")
    return [child for thread in threads for child in thread.read_text().split()]


def is_running(pid):
    try:
        return "zombie" not in Path(f"/proc/{pid}/status").read_text()
    except OSError:
        return False


@pytest.mark.skipif(sys.platform != "linux", reason="Reads /proc")
def test_a_killed_server_leaves_no_process_and_a_lone_worker_carries_its_game_on(server):
    assert server.manage("shell", "-c", BOTS_GAME).returncode == 0
    wait_for(lambda: count(server, "games_action") > 5)
    children = children_of(server.process.pid)
    assert children
    server.kill()
    wait_for(lambda: not any(map(is_running, children)))

    played = count(server, "games_action")
    worker = subprocess.Popen([sys.executable, MANAGE, "worker"], env=server.environment)
    try:
        wait_for(lambda: count(server, "games_action") > played + 5)
        worker.terminate()
        assert worker.wait(PATIENCE) == 0
    finally:
        worker.kill()


def test_a_worker_needs_an_up_to_date_database_and_then_expires_guests(tmp_path):
    server = Server(tmp_path)
    server.manage("migrate", "sessions")
    assert "not up to date" in server.manage("worker").stderr
    server.manage("migrate")
    server.manage("shell", "-c", ABANDONED_GAME)
    assert count(server, "games_game") == 1
    with server:
        wait_for(lambda: count(server, "accounts_user") == count(server, "games_game") == 0)


async def test_a_thinker_has_a_low_priority_and_is_replaced_if_it_dies_while_idle():
    thinkers = Thinkers(1)
    try:
        async with thinkers.borrow() as thinker:
            first = await thinker.ask(PATIENCE, os.getpid)
            assert await thinker.ask(PATIENCE, os.nice, 0) == min(os.nice(0) + NICENESS, 19)
        os.kill(first, signal.SIGKILL)
        async with thinkers.borrow() as thinker:
            assert await thinker.ask(PATIENCE, os.getpid) != first
    finally:
        thinkers.stop()
    wait_for(lambda: not multiprocessing.active_children())
