import json
import subprocess
import sys

import pytest
from django.conf import settings
from websockets import ConnectionClosed
from websockets.sync.client import connect

from games.api.socket import ONLY_SENDS
from tests.servers import PATIENCE, ROOT, Server

BOT = ROOT / "docs" / "example_bot.py"
CALL_OFF = """
import time
from games.core.models import Actor
from games.core.models import Game
from games.clocks import halts
while not Game.objects.filter(seq__gt=0).exists():
    time.sleep(0.1)
halts.void(1, Actor.ADMIN)
"""
NEW_TOKEN = """
from accounts import models, tokens
print(tokens.issue(models.User.objects.create_user("ada"), "example"))
"""


def test_the_manuals_bot_plays_a_whole_game_on_a_real_server(tmp_path):
    with Server(tmp_path, ATLANTIS_BOT_PACE="0") as server:
        token = server.manage("shell", "--no-imports", "-c", NEW_TOKEN).stdout.strip()
        bot = subprocess.run(
            [sys.executable, "-I", "-S", BOT, server.url],
            env={"ATLANTIS_TOKEN": token},
            capture_output=True,
            text=True,
            timeout=600,
        )
        assert bot.returncode == 0, bot.stderr
        assert "Game 1 is over" in bot.stdout

        address = f"ws://127.0.0.1:{server.port}/api/v1/games/1/events"
        headers = {"Authorization": f"Bearer {token}"}
        with connect(address, additional_headers=headers, proxy=None) as socket:
            message = socket.recv(60)
            # The limit on a message's size holds for what comes in, and only for that.
            assert len(message) > settings.SOCKET_MAX_MESSAGE_SIZE
            socket.send("x" * (settings.SOCKET_MAX_MESSAGE_SIZE + 1))
            with pytest.raises(ConnectionClosed):
                socket.recv(60)
        assert socket.close_code != ONLY_SENDS
        history = json.loads(message)
        assert history["entries"][-1]["events"][-1]["type"] == "GameEnded"
        assert {entry["seat"] for entry in history["entries"]} == {1, 2, 3}
        assert server.stop() == 0
    assert "Traceback" not in server.output, server.output
    assert "Warning" not in server.output, server.output


def test_the_manuals_bot_stops_when_its_game_is_called_off(server):
    token = server.manage("shell", "--no-imports", "-c", NEW_TOKEN).stdout.strip()
    command, environment = [sys.executable, "-I", "-S", BOT, server.url], {"ATLANTIS_TOKEN": token}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as bot:
        try:
            assert server.manage("shell", "-c", CALL_OFF).returncode == 0
            assert bot.communicate(timeout=PATIENCE)[0].endswith(": void\n")
        finally:
            bot.kill()
