from contextlib import asynccontextmanager

import pytest
from channels.db import database_sync_to_async as call
from channels.routing import URLRouter
from channels.testing import WebsocketCommunicator
from django.contrib.auth.models import AnonymousUser

from games.lobby import services as lobby
from games.urls import websocket_urlpatterns
from tests.accounts.factories import UserFactory
from tests.lobbies import open_lobby, table_setup
from tests.tables import play_until

pytestmark = pytest.mark.django_db(transaction=True)
PATIENCE = 10


@pytest.fixture
def bo():
    return UserFactory()


def socket_to(path, user):
    socket = WebsocketCommunicator(URLRouter(websocket_urlpatterns), path)
    socket.scope["user"] = user or AnonymousUser()
    return socket


@asynccontextmanager
async def listening(path, user=None):
    socket = socket_to(path, user)
    await socket.connect(PATIENCE)
    await hears(socket)
    yield socket
    await socket.disconnect(timeout=PATIENCE)


async def hears(socket):
    assert await socket.receive_from(PATIENCE) == "changed"


async def test_a_lobby_is_heard_by_seat_and_by_link_and_answers_a_heartbeat(bo):
    game = await call(open_lobby)(bo)
    async with (
        listening(f"/ws/lobbies/{game.pk}/", bo) as host,
        listening(f"/ws/invite/{game.invite}/") as visitor,
    ):
        await call(lobby.add_bot)(game.pk, bo, "easy")
        await hears(host)
        await hears(visitor)
        await host.send_to("ping")
        await hears(host)


async def test_strangers_are_turned_away(bo):
    game = await call(open_lobby)()
    for path, user in [(f"/ws/lobbies/{game.pk}/", bo), ("/ws/invite/x/", bo), ("/ws/home/", None)]:
        socket = socket_to(path, user)
        accepted, _ = await socket.connect(PATIENCE)
        assert not accepted
        await socket.disconnect()


async def test_a_removed_player_hears_of_that_and_of_nothing_after(bo):
    game = await call(open_lobby)(others=[bo])
    async with listening(f"/ws/lobbies/{game.pk}/", bo) as socket:
        await call(lobby.remove)(game.pk, game.host, (await bo.seats.aget()).pk)
        await hears(socket)
        await call(lobby.add_bot)(game.pk, game.host, "easy")
        assert await socket.receive_nothing()


async def test_home_hears_of_a_lobby_only_as_it_becomes_or_stops_being_public(bo):
    async with listening("/ws/home/", bo) as socket:
        game = await call(open_lobby)()
        assert await socket.receive_nothing()
        for is_public in (True, False):
            await call(lobby.edit)(game.pk, game.host, table_setup(is_public=is_public))
            await hears(socket)


async def test_home_follows_a_game_that_starts_while_it_is_open(bo):
    game = await call(open_lobby)(others=[bo])
    async with listening("/ws/home/", bo) as socket:
        await call(lobby.start)(game.pk, game.host)
        await hears(socket)
        await call(play_until)(game, lambda state: len(state.explorers) == 1)
        await hears(socket)
