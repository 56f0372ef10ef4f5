import json
import socket
from http.client import HTTPResponse
from unittest.mock import patch

import pytest
import time_machine
from django.conf import settings as site
from pytest_django.asserts import assertContains

from accounts import networks, tokens
from tests.accounts.factories import UserFactory
from tests.servers import PATIENCE

TOO_MUCH = site.DATA_UPLOAD_MAX_MEMORY_SIZE + 1


def answer_to(server, path, header, body=b""):
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as line:
        line.sendall(f"POST {path} HTTP/1.1\r\nHost: localhost\r\n{header}\r\n\r\n".encode() + body)
        response = HTTPResponse(line)
        response.begin()
        return response.status, response.read()


def test_a_large_body_is_refused_without_waiting_for_it(server):
    status, page = answer_to(server, "/accounts/login/", f"Content-Length: {10**9}")
    assert (status, b"256 KB" in page) == (413, True)

    status, reply = answer_to(server, "/api/v1/games", f"Content-Length: {TOO_MUCH}")
    assert (status, json.loads(reply)["code"]) == (413, "too_large")

    endless = b"%x\r\n" % (2 * TOO_MUCH) + b"x" * TOO_MUCH
    assert answer_to(server, "/", "Transfer-Encoding: chunked", endless)[0] == 413
    assert answer_to(server, "/", f"Content-Length: {10**7}", b"x" * 10**7)[0] == 413

    most = TOO_MUCH - 1
    assert answer_to(server, "/api/v1/games", f"Content-Length: {most}", b"x" * most)[0] == 401


@time_machine.travel("2030-01-01 12:00:20Z", tick=False)
def test_requests_are_counted_for_each_person_and_monitors_are_let_through(db, client, settings):
    settings.REQUESTS_A_MINUTE = 2
    *allowed, refused = [client.get("/accounts/login/") for _ in range(9)]
    assert [response.status_code for response in allowed] == [200] * 8
    assertContains(refused, "Try again in 60 seconds.", status_code=429)
    assert refused["Retry-After"] == "60"
    for_htmx = client.get("/accounts/login/", headers={"HX-Request": "true"})
    assert (for_htmx.status_code, for_htmx.text) == (
        429,
        "Too many tries. Try again in 60 seconds.",
    )
    assert client.get("/healthz").status_code == 200
    assert client.get("/accounts/login/", REMOTE_ADDR="192.0.2.1").status_code == 200
    client.force_login(UserFactory())
    assert [client.get("/").status_code for _ in range(3)] == [200, 200, 429]


@time_machine.travel("2030-01-01 12:00:20Z", tick=False)
@pytest.mark.parametrize("path", ["/api/v1/games", "/api/v1/docs"])
@pytest.mark.parametrize("headers", [{}, {"Authorization": "Bearer wrong"}])
def test_api_requests_without_a_good_token_are_counted_by_address(
    db, client, settings, path, headers
):
    settings.REQUESTS_A_MINUTE = 2
    *allowed, refused = [client.get(path, headers=headers) for _ in range(3)]
    assert 429 not in [response.status_code for response in allowed]
    assert (refused.status_code, refused.json()["code"]) == (429, "rate_limited")
    assert refused["Retry-After"] == "60"

    good = {"Authorization": f"Bearer {tokens.issue(UserFactory(), 'bot')}"}
    assert client.get(path, headers=good).status_code == 200
    assert client.get("/accounts/login/").status_code == 200


def test_an_api_request_looks_its_token_up_once(db, client):
    good = {"Authorization": f"Bearer {tokens.issue(UserFactory(), 'bot')}"}
    with patch.object(tokens, "bearer", wraps=tokens.bearer) as look_up:
        assert client.get("/api/v1/games", headers=good).status_code == 200
    assert look_up.call_count == 1


@pytest.mark.parametrize(
    ("proxies", "forwarded_for", "expected"),
    [
        (0, "192.0.2.1", "127.0.0.1"),
        (1, "made up, 192.0.2.1", "192.0.2.1"),
        (1, "", "127.0.0.1"),
        (1, "unknown", "127.0.0.1"),
        (3, "192.0.2.1", "192.0.2.1"),
        (1, "192.0.2.1:50123", "192.0.2.1"),
        (1, "::ffff:192.0.2.1", "192.0.2.1"),
        (1, "2001:db8:0:1:a:b:c:d", "2001:db8:0:1::/64"),
        (1, "[2001:DB8:0:1::7]:50123", "2001:db8:0:1::/64"),
    ],
)
def test_an_address_is_the_network_that_our_own_proxies_saw(
    settings, proxies, forwarded_for, expected
):
    settings.ALLAUTH_TRUSTED_PROXY_COUNT = proxies
    assert networks.of_client("127.0.0.1", {"x-forwarded-for": forwarded_for}) == expected


def test_pages_are_compressed_with_padding_and_answers_to_forms_are_not(db, client):
    gzip = {"Accept-Encoding": "gzip"}
    pages = [client.get("/rules/", headers=gzip) for _ in range(6)]
    assert {page["Content-Encoding"] for page in pages} == {"gzip"}
    assert len({len(page.content) for page in pages}) > 1
    assert "Content-Encoding" not in client.post("/accounts/login/", headers=gzip)
