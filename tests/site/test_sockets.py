import pytest
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.testing import WebsocketCommunicator

from atlantis_site.asgi import application
from atlantis_site.sockets.guard import SocketAuthentication, is_our_origin
from tests.accounts.factories import UserFactory


class WhoAmI(AsyncWebsocketConsumer):
    async def connect(self):
        await self.accept()
        await self.send(str(self.scope["user"]))


@pytest.fixture
def headers(transactional_db, client):
    client.force_login(UserFactory(username="ada"))
    cookie = f"sessionid={client.cookies['sessionid'].value}"
    return [(b"host", b"localhost:8000"), (b"cookie", cookie.encode())]


@pytest.mark.parametrize(
    ("origin", "seen_as"),
    [(b"http://localhost:8000", "ada"), (None, "AnonymousUser"), (b"http://localhost:9000", None)],
)
async def test_a_cookie_counts_only_from_our_own_pages(headers, origin, seen_as):
    headers += [(b"origin", origin)] if origin else []
    socket = WebsocketCommunicator(SocketAuthentication(WhoAmI.as_asgi()), "/", headers)
    connected, _ = await socket.connect(timeout=30)
    assert (await socket.receive_from(timeout=30) if connected else None) == seen_as
    await socket.disconnect(timeout=30)


async def test_a_socket_to_nowhere_is_refused(headers):
    socket = WebsocketCommunicator(application, "/no/such/socket/", headers)
    connected, _ = await socket.connect(timeout=30)
    assert not connected
    await socket.disconnect(timeout=30)


@pytest.mark.parametrize(
    ("origin", "host", "ours"),
    [
        ("http://localhost", "LOCALHOST:80", True),
        ("http://[::1]:8000", "[::1]:8000", True),
        ("https://atlantis.example", "127.0.0.1:8000", True),
        ("https://atlantis.example:8443", "127.0.0.1:8000", False),
        ("http://localhost", "localhost:8000", False),
        ("http://elsewhere.example", "localhost", False),
        ("http://rebound.example:8000", "rebound.example:8000", False),
        ("null", "localhost", False),
        ("http://", "", False),
    ],
)
def test_an_origin_must_be_the_host_with_its_port_or_be_trusted(settings, origin, host, ours):
    settings.CSRF_TRUSTED_ORIGINS = ["https://atlantis.example"]
    assert is_our_origin(origin, host) == ours
