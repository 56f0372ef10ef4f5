"""Posts to a URL that a user supplied, which must never reach this machine or its network.

`http.client` is used for what it lacks: it follows no redirect and asks no proxy.
"""

import re
import socket
import ssl
import threading
from collections.abc import Collection, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime, timedelta
from functools import cache
from http import HTTPStatus
from http.client import HTTPException, HTTPSConnection
from ipaddress import ip_address, ip_network
from itertools import chain, zip_longest
from urllib.parse import urlsplit

from django.utils import timezone
from django.utils.http import parse_http_date_safe
from django.utils.translation import gettext as _

from games.notices.transports.failures import Busy, Gone, Passing, Permanent

PORT = 443
CONNECT_SECONDS = 4
ADDRESSES_TRIED = 3
EXCHANGE_SECONDS = 10.0
LONGEST_WAIT = timedelta(days=1)
GONE = (HTTPStatus.NOT_FOUND, HTTPStatus.GONE)

_URL = re.compile(r"https://([a-z0-9-]{1,63}\.)+[a-z0-9-]{1,63}(:443)?(/[!-~]*)?", re.I | re.A)
# Outside this, IPv6 is local or wraps an IPv4 address (mapped, NAT64).
_GLOBAL_UNICAST = ip_network("2000::/3")
# Ranges that `is_global` lets through in some versions of Python; 6to4 and Teredo among them.
_SPECIAL = [
    ip_network(block)
    for block in ("192.0.0.0/24", "192.88.99.0/24", "2001::/23", "2002::/16", "3fff::/20")
]


def host_of(url: str) -> str:
    if not _URL.fullmatch(url):
        raise Permanent(_("The address must begin with https:// and name a host, with no port."))
    return str(urlsplit(url).hostname)


def is_public(address: str) -> bool:
    ip = ip_address(address)
    if ip.version == 6 and ip not in _GLOBAL_UNICAST:
        return False
    return ip.is_global and not ip.is_multicast and not any(ip in block for block in _SPECIAL)


def public_addresses(host: str) -> list[str]:
    """The resolver's answer, unless any part of it is not public."""
    try:
        answer = socket.getaddrinfo(host, PORT, type=socket.SOCK_STREAM)
    except OSError as error:
        raise Passing(_("The host was not found.")) from error
    addresses = [str(address[0]) for *_kind, address in answer]
    if not all(map(is_public, addresses)):
        raise Permanent(_("The address is not on the public internet."))
    return addresses


def post(url: str, body: bytes, headers: Mapping[str, str], gone: Collection[int] = GONE) -> None:
    """Raises a `Failure` unless the answer is a success. The answer's body is never read."""
    try:
        status, retry_after = _exchange(url, body, headers)
    except ssl.SSLCertVerificationError as error:
        raise Permanent(_("The server's certificate is not valid.")) from error
    except (OSError, HTTPException) as error:
        raise Passing(_("The server did not answer.")) from error
    if status >= 500 or status in (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS):
        text = _("The server could not take it (HTTP %(status)d).") % {"status": status}
        until = _time_named(retry_after)
        raise Busy(text, until) if until else Passing(text)
    if status in gone:
        raise Gone
    if not 200 <= status < 300:
        raise Permanent(_("The server refused it (HTTP %(status)d).") % {"status": status})


def _time_named(retry_after: str) -> datetime | None:
    """The header holds either a number of seconds or a date."""
    now = timezone.now().timestamp()
    is_number = re.fullmatch(r"[0-9]+(\.[0-9]+)?", retry_after)
    time = now + float(retry_after) if is_number else parse_http_date_safe(retry_after)
    if time is None or time <= now:
        return None
    return datetime.fromtimestamp(min(time, now + LONGEST_WAIT.total_seconds()), UTC)


def _exchange(url: str, body: bytes, headers: Mapping[str, str]) -> tuple[int, str]:
    host, parts = host_of(url), urlsplit(url)
    target = (parts.path or "/") + (f"?{parts.query}" if parts.query else "")
    with (
        _connect(public_addresses(host)) as line,
        _cut_when_overdue(line),
        closing(HTTPSConnection(host, context=tls())) as connection,
    ):
        # Given a socket, it does not look the name up again, and so cannot get another answer.
        connection.sock = tls().wrap_socket(line, server_hostname=host)
        connection.request("POST", target, body, {"User-Agent": "Atlantis", **headers})
        with connection.getresponse() as response:
            return response.status, response.getheader("Retry-After", "").strip()


def _connect(addresses: list[str]) -> socket.socket:
    for address in _families_in_turn(addresses)[:ADDRESSES_TRIED]:
        with suppress(OSError):
            return socket.create_connection((address, PORT), CONNECT_SECONDS)
    raise ConnectionError


def _families_in_turn(addresses: list[str]) -> list[str]:
    """IPv6 and IPv4 by turns, since this machine may have no route to one of them (RFC 8305)."""
    families: dict[int, list[str]] = {}
    for address in addresses:
        families.setdefault(ip_address(address).version, []).append(address)
    return [address for address in chain(*zip_longest(*families.values())) if address]


@contextmanager
def _cut_when_overdue(line: socket.socket) -> Iterator[None]:
    """A socket's own time-out begins afresh with every byte, so a trickle could last for ever."""

    def cut() -> None:
        with suppress(OSError):
            twin.shutdown(socket.SHUT_RDWR)

    line.settimeout(EXCHANGE_SECONDS)
    with line.dup() as twin:
        timer = threading.Timer(EXCHANGE_SECONDS, cut)
        timer.start()
        try:
            yield
        finally:
            timer.cancel()


@cache
def tls() -> ssl.SSLContext:
    return ssl.create_default_context()
