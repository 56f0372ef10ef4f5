"""A change made on one web process reaches the sockets of another, through Redis."""

import json
import os
from contextlib import ExitStack
from http.client import HTTPConnection
from urllib.parse import urlencode

import psycopg
import pytest
from websockets.sync.client import connect

from tests.servers import PATIENCE, sound_server

SCENE = """
import json
from tests.accounts.factories import UserFactory
from tests.accounts.sessions import session_of
from tests.lobbies import open_lobby
from tests.tables import start_game
ada, bo = UserFactory(username="ada"), UserFactory(username="bo")
games = [open_lobby(ada).pk, start_game(users=[ada, bo]).pk]
print(json.dumps([session_of(ada), session_of(bo), *games]))
"""
CSRF = "t" * 32


@pytest.fixture
def servers(tmp_path, database_url):
    redis_url = os.environ.get("REDIS_URL")
    if not database_url or not redis_url:
        pytest.skip("Needs PostgreSQL and Redis")
    shared = {"DATABASE_URL": database_url, "REDIS_URL": redis_url}
    with sound_server(tmp_path, **shared) as first, sound_server(tmp_path, **shared) as second:
        yield first, second


def post(server, session, path, **fields):
    connection = HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)
    headers = {
        "Cookie": f"sessionid={session}; csrftoken={CSRF}",
        "X-CSRFToken": CSRF,
        "Content-Type": "application/x-www-form-urlencoded",
    }
    connection.request("POST", path, urlencode(fields), headers)
    assert connection.getresponse().status == 302
    connection.close()


def test_lobbies_chat_and_counts_reach_the_sockets_of_another_process(servers):
    """No socket sends a heartbeat, so only an announcement can make one speak."""
    writer, reader = servers
    ada, bo, lobby, game = json.loads(writer.shell(SCENE))

    def page(path):
        return reader.get(path, {"Cookie": f"sessionid={bo}"}).body.decode()

    with ExitStack() as sockets:

        def listen(path):
            address, cookie = f"ws://127.0.0.1:{reader.port}{path}", {"Cookie": f"sessionid={bo}"}
            socket = connect(address, origin=reader.url, additional_headers=cookie, proxy=None)
            return sockets.enter_context(socket)

        def wait_for_counts(is_as_wanted):
            while not is_as_wanted(json.loads(inbox.recv(PATIENCE))):
                pass

        inbox = listen("/ws/inbox/")
        unread = json.loads(inbox.recv(PATIENCE))["unread"]
        post(writer, ada, f"/lobbies/{lobby}/invitations/", name="bo")
        wait_for_counts(lambda now: lobby in now["waiting"] and now["unread"] == unread + 1)

        room = listen(f"/ws/lobbies/{lobby}/")
        assert room.recv(PATIENCE) == "changed"
        post(writer, ada, f"/lobbies/{lobby}/bots/", level="hard")
        assert room.recv(PATIENCE) == "changed"
        assert "Hard bot" in page(f"/lobbies/{lobby}/")

        post(writer, ada, f"/lobbies/{lobby}/cancel/")
        wait_for_counts(lambda now: lobby not in now["waiting"])

        board = listen(f"/ws/games/{game}/")
        board.send(json.dumps({"seq": 0}))
        while 'data-seq="0"' not in board.recv(PATIENCE):
            pass
        post(writer, ada, f"/games/{game}/chat/say/", text="Ahoy")
        while "data-chat" not in board.recv(PATIENCE):
            pass
        assert "Ahoy" in page(f"/games/{game}/")

    with psycopg.connect(writer.environment["DATABASE_URL"]) as database:
        relayed_without_redis = database.execute("SELECT * FROM atlantis_site_bulletin").fetchall()
    assert relayed_without_redis == []
