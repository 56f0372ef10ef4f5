import pytest
from channels.db import database_sync_to_async as sync
from channels.routing import URLRouter
from channels.testing import WebsocketCommunicator
from django.conf import settings

from games.urls import websocket_urlpatterns
from tests.table.test_sockets import ask
from tests.tables import player, start_game


@pytest.fixture
def game():
    return start_game(seed=1)


@pytest.fixture
async def connect(game):
    sockets = []

    async def open_socket(seat=None, *, user=None, seq=0, language="en", version=None):
        address = f"/ws/games/{game.pk}/?language={language}"
        address += f"&version={version or settings.STATIC_VERSION}"
        socket = WebsocketCommunicator(URLRouter(websocket_urlpatterns), address)
        socket.scope["user"] = user or await sync(player)(game, seat)
        socket.signals = []
        sockets.append(socket)
        socket.is_open, _ = await socket.connect(10)
        if socket.is_open and seq is not None:
            socket.greeting = await ask(socket, seq=seq)
        return socket

    open_socket.forget = sockets.remove
    yield open_socket
    for socket in sockets:
        await socket.disconnect(timeout=10)
