import socket
import ssl

import pytest

from games.notices.transports import outgoing
from games.notices.transports.failures import Passing, Permanent
from tests.notices.receivers import HOST

# A global unicast address, for the resolver's stub alone: nothing connects to it.
PUBLIC = "2a00:dead:beef::1"


@pytest.fixture
def resolver(monkeypatch):
    """Answers with `resolver.answer`, and notes in `resolver.dialled` what would be connected."""

    def resolve(host, port, **options):
        resolve.asked.append(host)
        return [(0, 0, 0, "", (address, port)) for address in resolve.answer]

    def dial(address, timeout):
        resolve.dialled.append(address)
        raise ConnectionRefusedError

    resolve.asked, resolve.dialled, resolve.answer = [], [], []
    monkeypatch.setattr(socket, "getaddrinfo", resolve)
    monkeypatch.setattr(socket, "create_connection", dial)
    monkeypatch.setattr(socket.socket, "connect", lambda *args: pytest.fail("It connected"))
    return resolve


@pytest.mark.parametrize(
    "address",
    [
        *("127.0.0.1", "0.0.0.0", "10.1.2.3", "172.16.0.9", "192.168.1.9", "169.254.7.7"),
        *("100.64.0.9", "192.0.0.77", "192.0.2.1", "198.18.0.1", "224.0.1.77", "255.255.255.255"),
        *("::", "::1", "fe80::7%1", "fc00::7", "fec0::7", "ff0e::7", "2001:db8::7", "3fff::7"),
        *("::ffff:10.1.2.3", "::10.1.2.3", "64:ff9b::10.1.2.3", "2002:a01:203::", "2001::7"),
    ],
)
def test_a_name_with_any_address_that_is_not_public_is_refused_unconnected(resolver, address):
    resolver.answer = [PUBLIC, address]
    with pytest.raises(Permanent, match="not on the public internet"):
        outgoing.post(f"https://{HOST}/", b"", {})
    assert resolver.dialled == []


def test_the_address_that_was_judged_is_the_one_that_is_dialled(resolver):
    resolver.answer = [PUBLIC]
    with pytest.raises(Passing):
        outgoing.post(f"https://{HOST}/", b"", {})
    assert (resolver.asked, resolver.dialled) == ([HOST], [(PUBLIC, 443)])


def test_ipv4_is_tried_however_many_ipv6_addresses_come_first(resolver, monkeypatch):
    # Addresses for documentation, taken to be public.
    monkeypatch.setattr(outgoing, "is_public", lambda address: True)
    resolver.answer = [*(f"2001:db8::{n}" for n in range(1, 6)), "192.0.2.1"]
    with pytest.raises(Passing):
        outgoing.post(f"https://{HOST}/", b"", {})
    assert [ip for ip, _port in resolver.dialled] == ["2001:db8::1", "192.0.2.1", "2001:db8::2"]


@pytest.mark.parametrize(
    "url",
    [
        f"http://{HOST}/",
        f"https://{HOST}:25/",
        f"https://ada@{HOST}/",
        f"https://{HOST}\\@other.example.test/",
        f"https://{HOST}/a\r\nb",
        f"https://{HOST}/a\n",
        f"https://{'a' * 64}.example.test/",
        "https://[2001:db8::7]/",
        "https:///",
    ],
)
def test_anything_but_a_plain_https_url_is_refused_unresolved(resolver, url):
    with pytest.raises(Permanent, match="https://"):
        outgoing.post(url, b"", {})
    assert resolver.asked == []


def test_a_post_goes_straight_to_its_host_whatever_proxy_is_set(receiver, monkeypatch):
    monkeypatch.setenv("https_proxy", "http://proxy.invalid")
    outgoing.post(f"https://{HOST}/hook?wait=1", b"hello", {})
    [post] = receiver.posts
    assert (post.path, post.headers["Host"], post.body) == ("/hook?wait=1", HOST, b"hello")


@pytest.mark.parametrize(
    ("status", "failure"),
    [(302, Permanent), (307, Permanent), (403, Permanent), (429, Passing), (503, Passing)],
)
def test_failures_are_told_apart_and_no_redirect_is_followed(receiver, status, failure):
    with pytest.raises(failure, match=str(status)):
        outgoing.post(f"https://{HOST}/{status}", b"", {})
    assert len(receiver.posts) == 1


def test_an_answer_that_trickles_is_cut_off(receiver, monkeypatch):
    monkeypatch.setattr(outgoing, "EXCHANGE_SECONDS", 0.3)
    with pytest.raises(Passing):
        outgoing.post(f"https://{HOST}/trickle", b"", {})


def test_the_certificate_must_be_for_the_host(receiver):
    with pytest.raises(Permanent, match="certificate"):
        outgoing.post("https://other.example.test/", b"", {})
    assert receiver.posts == []


def test_certificates_are_checked_outside_tests_too():
    assert (outgoing.tls().verify_mode, outgoing.tls().check_hostname) == (ssl.CERT_REQUIRED, True)
