import pytest
from channels.db import database_sync_to_async as sync
from channels.routing import URLRouter
from channels.testing import WebsocketCommunicator

from games.urls import websocket_urlpatterns
from tests.one_device import about_to_keep_a_dolphin, play_on

pytestmark = pytest.mark.django_db(transaction=True)


async def frame_at(socket, seq):
    while f'data-seq="{seq}"' not in (frame := await socket.receive_from(20)):
        pass
    return frame


async def test_an_open_page_gets_the_curtain_and_no_hand_when_the_decision_comes_back():
    game, _sinking = await sync(about_to_keep_a_dolphin)()
    address = f"/ws/games/{game.pk}/?holder=1&since={game.seq}"
    socket = WebsocketCommunicator(URLRouter(websocket_urlpatterns), address)
    socket.scope["user"] = await sync(lambda: game.host)()
    await socket.connect(20)
    await socket.send_json_to({"seq": 0})
    assert 'class="worth"' in await frame_at(socket, game.seq)
    for until in (lambda state: state.seat == 3, lambda state: state.seat == 1):
        await sync(play_on)(game, until)
        frame = await frame_at(socket, game.seq)
    assert "For Ada’s eyes only" in frame
    assert 'class="worth"' not in frame
    await socket.disconnect()
