"""The whole site comes back, and its web process is the first."""

import subprocess
import sys
import time

from tests.servers import MANAGE, PATIENCE, Server

AN_HOUR_AGO = """
from datetime import timedelta
import time_machine
from django.utils import timezone
from games.clocks import downtime
from tests.tables import start_game
with time_machine.travel(timezone.now() - timedelta(hours=1), tick=False):
    start_game(pace="live", minutes=90, increment=0)
    downtime.beat()
"""
MINUTES_LEFT_AFTER_A_MOVE = """
from games.core.models import Game
from tests.clocks.passing import clocks_of
from tests.tables import make_any_move
make_any_move(game := Game.objects.get())
print(clocks_of(game).left[1] / 60)
"""


def test_a_move_made_before_any_worker_is_back_is_not_charged_for_the_downtime(tmp_path):
    server = Server(tmp_path)
    server.furnish()
    assert server.manage("shell", "-c", AN_HOUR_AGO).returncode == 0
    command = [sys.executable, MANAGE, "serve", "--no-worker", "--port", str(server.port)]
    with subprocess.Popen(command, env=server.environment) as web:
        try:
            deadline = time.monotonic() + PATIENCE
            while not server.is_ready():
                assert time.monotonic() < deadline
                time.sleep(0.05)
            moved = server.manage("shell", "--no-imports", "-c", MINUTES_LEFT_AFTER_A_MOVE)
        finally:
            web.kill()
    # Downtime is noted in whole seconds.
    assert 85 < float(moved.stdout) <= 90 + 0.5 / 60
