"""Clients that fall behind with what a real server sends them."""

import json
import socket
import time

import pytest
from websockets.client import ClientProtocol
from websockets.uri import parse_uri

from tests.servers import PATIENCE, sound_server

TOKEN = "a-token-for-metrics"
FULL_BOARD = """
from tests.accounts.sessions import session_of
from tests.tables import play_until, player, start_game
play_until(game := start_game(4, seed=1), lambda state: state.turn)
print(session_of(player(game, 2)))
"""


@pytest.fixture
def server(tmp_path):
    with sound_server(tmp_path, ATLANTIS_METRICS_TOKEN=TOKEN) as running:
        yield running


class SlowBoard:
    """Reads only when it is told to, through a small buffer."""

    def __init__(self, server):
        session = server.shell(FULL_BOARD)
        self.line = socket.socket()
        self.line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        # Small segments keep the server's own send buffer small too.
        self.line.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 1000)
        self.line.settimeout(PATIENCE)
        self.line.connect(("127.0.0.1", server.port))
        address = parse_uri(f"ws://127.0.0.1:{server.port}/ws/games/1/")
        self.protocol = ClientProtocol(address, origin=server.url)
        request = self.protocol.connect()
        request.headers["Cookie"] = f"sessionid={session}"
        self.protocol.send_request(request)
        self.flush()
        while not self.read():
            pass

    def flush(self):
        self.line.sendall(b"".join(self.protocol.data_to_send()))

    def read(self):
        data = self.line.recv(65536)
        assert data, "The server hung up."
        self.protocol.receive_data(data)
        return self.protocol.events_received()

    def ask_for_whole_boards(self, count):
        for _ in range(count):
            self.protocol.send_text(json.dumps({"seq": 999}).encode())
        self.flush()


def wait_for_metric(server, line):
    deadline = time.monotonic() + PATIENCE
    while line not in server.get("/metrics", {"Authorization": f"Bearer {TOKEN}"}).body.decode():
        assert time.monotonic() < deadline, line
        time.sleep(0.05)


def test_a_slow_reader_gets_every_message_whole(server, settings):
    board = SlowBoard(server)
    with board.line:
        board.ask_for_whole_boards(60)
        wait_for_metric(server, "atlantis_socket_messages_total 60.0")
        boards = []
        while len(boards) < 60:
            messages = (bytes(frame.data) for frame in board.read())
            boards += [message for message in messages if b"signal" not in message]
    assert len(set(boards)) == 1
    assert boards[0].count(b'"tile-') >= 40
    assert boards[0].endswith(b"</ol>")
    # Or the next test could never fill the backlog.
    assert 290 * len(boards[0]) > 1.5 * settings.SOCKET_MAX_BACKLOG


def test_a_client_that_never_reads_is_dropped(server):
    board = SlowBoard(server)
    with board.line:
        board.ask_for_whole_boards(290)
        wait_for_metric(server, 'atlantis_sockets_refused_total{reason="backlog"} 1.0')
        wait_for_metric(server, "atlantis_sockets 0.0")
