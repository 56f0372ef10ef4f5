"""What a real server answers to requests that no view can be given."""

import json
import socket
from http.client import HTTPResponse

import pytest

from tests.servers import PATIENCE, sound_server

PAGE, API = "/accounts/login/", "/api/v1/games"
TOKEN = "a" * 32
FORM = "Content-Type: application/x-www-form-urlencoded"
MULTIPART = "Content-Type: multipart/form-data; boundary=b"
SOCKET = [
    "Upgrade: websocket",
    "Connection: Upgrade",
    "Sec-WebSocket-Version: 13",
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==",
]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with sound_server(tmp_path_factory.mktemp("site")) as running:
        yield running


def request(address, headers=(), body=None, host="localhost"):
    lines = [
        f"{'GET' if body is None else 'POST'} {address} HTTP/1.1",
        f"Host: {host}",
        f"Cookie: csrftoken={TOKEN}",
        f"X-CSRFToken: {TOKEN}",
        *headers,
        *([] if body is None else [f"Content-Length: {len(body)}"]),
    ]
    return "\r\n".join([*lines, "", ""]).encode("latin-1") + (body or b"")


def answers(server, *requests):
    """On one connection."""
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as line:
        for each in requests:
            line.sendall(each)
            response = HTTPResponse(line)
            response.begin()
            yield response.status, response.read().decode()


def ask(server, *arguments, **options):
    [answer] = answers(server, request(*arguments, **options))
    return answer


def multipart(text, more=b""):
    head = b'--b\r\nContent-Disposition: form-data; name="login"' + more
    return head + b"\r\n\r\n" + text + b"\r\n--b--\r\n"


FAULTS = {
    **{
        f"{kind[14:23]} {charset}": ("", [f"{kind}; charset={charset}"], body, 400, "UTF-8")
        for kind, body in [(FORM, b"login=Zo%EB"), (MULTIPART, multipart(b"Zo\xeb"))]
        for charset in ("latin-1", "utf-16", "hex", "nonsense")
    },
    "charset in a charset": ("", [f"{FORM}; charset*=nonsense''%41"], b"a=b", 400, "UTF-8"),
    "long query": ("?" + "a=1&" * 1001, [], None, 400, "1,000 fields"),
    "and a charset": ("?" + "a=1&" * 1001, [f"{FORM}; charset=utf-8"], None, 400, "1,000 fields"),
    "long address": ("?" + "a" * 8192, [], None, 414, "8 KB"),
    "endless address": ("?" + "a" * 10**6, [], None, 414, "8 KB"),
    "long header": ("", ["X: " + "a" * 20_000], None, 431, "16 KB"),
    "long headers": ("", ["X: " + "a" * 1000] * 20, None, 431, "16 KB"),
    "many headers": ("", ["X: a"] * 501, None, 431, "500 headers"),
    "long length": ("", ["Content-Length: " + "9" * 5000], None, 413, "256 KB"),
    "no length": ("", ["Content-Length: some"], None, 400, "well-formed"),
    "space": (" x", [], None, 400, "well-formed"),
    "raw byte": ("\xa9", [], None, 400, "well-formed"),
}


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_is_explained_on_a_page_and_in_json(server, name):
    ending, headers, body, status, words = FAULTS[name]
    page, reply = (ask(server, path + ending, headers, body) for path in (PAGE, API))
    assert (page[0], "<h1>" in page[1], words in page[1]) == (status, True, True)
    assert (reply[0], words in json.loads(reply[1])["message"]) == (status, True)


@pytest.mark.parametrize(
    ("header", "body", "words"),
    [
        (FORM, b"login=Zo%EB", "UTF-8"),
        (MULTIPART, multipart(b"Zo\xeb"), "UTF-8"),
        (FORM, b"a=1&" * 1001, "1,000 fields"),
        ("Content-Type: multipart/form-data", b"no boundary", "malformed"),
    ],
    ids=range(4),
)
def test_an_unreadable_form_is_explained(server, header, body, words):
    status, page = ask(server, PAGE, [header], body)
    assert (status, words in page) == (400, True)


def test_what_is_readable_is_let_through(server):
    for header, body in [
        (f"{FORM}; charset=utf8", b"login=Zo%C3%AB"),
        (f"{MULTIPART}; charset=UTF-8", multipart("Zoë".encode())),
    ]:
        assert 'value="Zoë"' in ask(server, PAGE, [header], body)[1]
    assert ask(server, API, ["Content-Type: application/json; charset=latin-1"], b"{}")[0] == 401
    assert ask(server, PAGE, ["Daphne-Root-Path: \xe9"])[0] == 200


def test_each_request_on_a_connection_is_judged_by_itself(server):
    first, second = answers(server, request("/healthz"), request(f"{API}?{'a' * 9000}"))
    assert (first[0], second[0], json.loads(second[1])["code"]) == (200, 414, "too_large")


def test_a_nul_in_a_session_cookie_is_no_session(db, client):
    assert client.get(PAGE, headers={"Cookie": r'sessionid="aaaaaaaa\000"'}).status_code == 200


def test_behind_a_proxy_that_was_not_announced_the_page_and_the_log_name_the_setting(server):
    origin = "Origin: https://localhost"
    status, page = ask(server, PAGE, [FORM, origin], b"login=ada")
    assert (status, "ATLANTIS_URL" in page, "expired" in page) == (403, True, False)
    status, page = ask(server, PAGE, host="atlantis.example")
    assert (status, "ATLANTIS_URL" in page) == (400, True)
    assert ask(server, "/ws/games/1/", [*SOCKET, origin], host="127.0.0.1:8000")[0] == 403
    advice = [line for line in server.output.splitlines() if "set ATLANTIS_URL" in line]
    for refused in ("a form from", "a request for", "a socket from"):
        assert any(refused in line for line in advice), refused
