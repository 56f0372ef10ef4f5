"""Several processes on one database."""

import json

import pytest
from websockets.sync.client import connect

from tests.servers import PATIENCE, free_port, sound_server

NEW_GAME = """
from tests.accounts.sessions import session_of
from tests.tables import player, start_game
print(session_of(player(start_game(), 2)))
"""
MOVE = """
from games.core.models import Game
from tests.tables import act
act(Game(pk=1), "place 4 F5")
"""


@pytest.fixture
def lone_server(tmp_path, database_url):
    with sound_server(tmp_path, DATABASE_URL=database_url) as server:
        yield server


def test_without_redis_a_second_web_process_and_a_restore_are_refused(lone_server, tmp_path):
    for redis_url in ("", f"redis://127.0.0.1:{free_port()}"):
        second = lone_server.manage("serve", "--port", str(free_port()), REDIS_URL=redis_url)
        assert (second.returncode, "several need REDIS_URL" in second.stderr) == (1, True)
    lone_server.manage("backup", tmp_path / "backup")
    assert "Stop them all first" in lone_server.manage("restore", tmp_path / "backup").stderr
    lone_server.kill()
    lone_server.start()


def test_a_commands_move_reaches_an_open_board_with_no_heartbeat(lone_server):
    session = lone_server.shell(NEW_GAME)
    address, cookie = f"ws://127.0.0.1:{lone_server.port}/ws/games/1/", f"sessionid={session}"
    with connect(
        address, origin=lone_server.url, additional_headers={"Cookie": cookie}, proxy=None
    ) as board:
        board.send(json.dumps({"seq": 0}))
        assert 'data-seq="0"' in board.recv(PATIENCE)
        lone_server.shell(MOVE)
        while 'data-seq="1"' not in board.recv(PATIENCE):
            pass
        assert lone_server.stop() == 0
