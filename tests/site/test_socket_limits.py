import pytest
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.testing import WebsocketCommunicator
from django.db import connection
from django.test import Client

from accounts import services, tokens
from accounts.models import User
from atlantis_site.sockets import guard as sockets
from tests.accounts.factories import UserFactory

WAIT = 30


class Echo(AsyncWebsocketConsumer):
    async def receive(self, text_data):
        await self.send(text_data)


class Browser:
    def __init__(self, site, user):
        self.site, self.user, self.client = site, user, Client()
        self.client.force_login(user)
        cookie = f"sessionid={self.client.session.session_key}".encode()
        self.headers = [(b"host", b"localhost"), (b"origin", b"http://localhost")]
        self.headers.append((b"cookie", cookie))

    async def open(self, headers=None):
        socket = WebsocketCommunicator(self.site, "/", headers or self.headers)
        connected, _ = await socket.connect(WAIT)
        return socket if connected else None


async def echoes(socket):
    await socket.send_to("ahoy")
    return await socket.receive_from(WAIT) == "ahoy"


@pytest.fixture
def ada(transactional_db):
    return Browser(sockets.SocketAuthentication(Echo.as_asgi()), UserFactory())


def change_password(browser):
    browser.user.set_password("another one entirely")
    browser.user.save()


ENDINGS = {
    "signs out": lambda browser: browser.client.post("/accounts/logout/"),
    "is suspended": lambda browser: services.suspend(browser.user),
    "is deleted": lambda browser: services.delete(browser.user),
    "changes password": change_password,
}


@pytest.mark.parametrize("ending", ENDINGS)
async def test_a_socket_closes_and_hears_no_more_when_its_user(ada, ending):
    socket = await ada.open()
    await database_sync_to_async(ENDINGS[ending])(ada)
    code = sockets.SUSPENDED if ending == "is suspended" else sockets.SIGNED_OUT
    assert (await socket.receive_output(WAIT))["code"] == code
    await socket.send_to("ahoy")
    assert await socket.receive_nothing()
    await socket.disconnect(timeout=WAIT)


async def test_signing_out_on_one_device_leaves_another_connected(ada):
    phone = await database_sync_to_async(Browser)(ada.site, ada.user)
    here, there = await ada.open(), await phone.open()
    await database_sync_to_async(ENDINGS["signs out"])(phone)
    assert (await there.receive_output(WAIT))["code"] == sockets.SIGNED_OUT
    assert await here.receive_nothing()
    assert await echoes(here)
    for socket in (here, there):
        await socket.disconnect(timeout=WAIT)


async def test_a_suspension_that_nobody_announced_is_found_in_time(ada, monkeypatch):
    monkeypatch.setattr(sockets, "RECHECK_SECONDS", 0.05)
    socket = await ada.open()
    await database_sync_to_async(User.objects.update)(is_active=False)
    assert (await socket.receive_output(WAIT))["code"] == sockets.SUSPENDED
    await socket.disconnect(timeout=WAIT)


async def test_a_message_costs_no_query(ada):
    socket, queries = await ada.open(), []

    def count(execute, *query):
        queries.append(query[0])
        return execute(*query)

    wrappers = await database_sync_to_async(lambda: connection.execute_wrappers)()
    wrappers.append(count)
    assert await echoes(socket)
    await database_sync_to_async(User.objects.count)()
    wrappers.remove(count)
    assert len(queries) == 1
    await socket.disconnect(timeout=WAIT)


async def test_a_person_has_only_so_many_sockets_by_cookie_or_by_token(ada, settings):
    settings.SOCKETS_A_PERSON = 2
    token = await database_sync_to_async(tokens.issue)(ada.user, "bot")
    by_token = [(b"authorization", f"Bearer {token}".encode())]
    first, second = await ada.open(), await ada.open(by_token)
    assert [await ada.open(), await ada.open(by_token)] == [None, None]
    await first.disconnect(timeout=WAIT)
    for socket in (await ada.open(), second):
        assert await echoes(socket)
        await socket.disconnect(timeout=WAIT)


async def test_the_visitors_at_one_address_have_the_sockets_of_four_users(ada, settings):
    settings.SOCKETS_A_PERSON = 1
    *opened, refused = [await ada.open([(b"host", b"localhost")]) for _ in range(5)]
    assert refused is None
    for socket in (*opened, await ada.open()):
        assert await echoes(socket)
        await socket.disconnect(timeout=WAIT)


async def test_a_flood_of_messages_closes_the_socket(ada, settings):
    settings.SOCKET_MESSAGE_BURST, settings.SOCKET_MESSAGES_A_SECOND = 3, 0
    socket = await ada.open()
    assert [await echoes(socket) for _ in range(3)] == [True] * 3
    await socket.send_to("ahoy")
    assert (await socket.receive_output(WAIT))["code"] == sockets.TOO_FAST
    await socket.disconnect(timeout=WAIT)
