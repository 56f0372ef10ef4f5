import gzip
import re
import signal
import sqlite3
from contextlib import closing
from urllib.parse import urljoin

import pytest

from tests.servers import sound_server

ISLAND_SET = """
from tests.accounts.sessions import session_of
from tests.tables import play_until, player, start_game
play_until(game := start_game(players=4), lambda state: state.turn > 0)
print(session_of(player(game, 1)))
"""


@pytest.fixture
def first_start(tmp_path):
    with sound_server(tmp_path, as_shipped=True) as server:
        yield server


def test_a_first_start_explains_itself_and_a_second_carries_on(first_start):
    server = first_start
    assert f"Atlantis is at {server.url}/" in server.output
    assert "createsuperuser" in server.output
    assert server.manage("createsuperuser", "--username", "ada", "--noinput").returncode == 0
    key = (server.data_dir / "secret_key").read_text()
    assert server.stop() == 0

    # A child inherits an ignored SIGINT, as it is when tests run in the background.
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    server.start()
    signal.signal(signal.SIGINT, previous)
    assert server.output.count("createsuperuser") == 1
    assert (server.data_dir / "secret_key").read_text() == key
    assert server.stop(signal.SIGINT) == 0
    with closing(sqlite3.connect(server.data_dir / "atlantis.sqlite3")) as database:
        assert database.execute("PRAGMA journal_mode").fetchone() == ("wal",)


def test_static_files_are_compressed_and_cached_for_good(server):
    page = server.get("/accounts/login/").body.decode()
    paths = re.findall(r'"(/static/[^"]+\.(?:css|js|svg))"', page)
    assert paths
    for path in paths:
        response = server.get(path, {"Accept-Encoding": "gzip"})
        assert gzip.decompress(response.body) == server.get(path).body
        assert "immutable" in response.headers["Cache-Control"]


def test_a_busy_port_gets_plain_words(server):
    second = server.manage("serve", "--port", str(server.port))
    assert second.returncode == 1
    assert f"Port {server.port} is already in use" in second.stderr
    assert second.stdout == ""


def test_a_first_visit_to_a_game_is_under_150_kb(server):
    session = server.shell(ISLAND_SET)
    headers = {"Accept-Encoding": "gzip", "Cookie": f"sessionid={session}"}
    sizes, wanted = {}, {"/games/1/"}
    while wanted:
        path = wanted.pop()
        response = server.get(path, headers)
        assert response.status == 200, path
        sizes[path], body = len(response.body), response.body
        text = (gzip.decompress(body) if response.headers["Content-Encoding"] else body).decode(
            "latin-1"
        )
        links = re.findall(r'"(/static/[^"#]+\.\w+|\.{1,2}/[^"]+\.(?:js|css))[#"]', text)
        wanted |= {urljoin(path, link) for link in links} - sizes.keys()
    assert any(path.endswith("/line.js") for path in sizes)
    print(sum(sizes.values()), "bytes in", len(sizes), "files")
    assert sum(sizes.values()) < 150_000, sizes
