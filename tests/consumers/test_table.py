from unittest.mock import patch

import pytest
from channels.db import database_sync_to_async as sync
from channels.layers import get_channel_layer
from channels.routing import URLRouter
from channels.testing import WebsocketCommunicator
from django.contrib.auth.models import AnonymousUser

from games.routing import websocket_urlpatterns
from games.services import snapshots
from games.services.announcing import group_of
from tests.accounts.factories import UserFactory
from tests.tables import act, player, start_game

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def game():
    return start_game(seed=1)


@pytest.fixture
async def connect(game):
    sockets = []

    async def open_socket(seat=None, *, user=None, seq=0):
        socket = WebsocketCommunicator(URLRouter(websocket_urlpatterns), f"/ws/games/{game.pk}/")
        socket.scope["user"] = user or await sync(player)(game, seat)
        sockets.append(socket)
        socket.is_open, _ = await socket.connect(10)
        if socket.is_open:
            socket.greeting = await ask(socket, seq=seq)
        return socket

    yield open_socket
    for socket in sockets:
        await socket.disconnect(timeout=10)


async def ask(socket, **message):
    await socket.send_json_to(message)
    return await socket.receive_from(10)


async def test_a_move_reaches_every_seat_once_and_only_the_next_gets_choices(connect):
    red, blue = await connect(1), await connect(2)
    mine = await ask(red, seq="0", action="place 4 F5")
    theirs = await blue.receive_from(10)
    for frame in (mine, theirs):
        assert frame.startswith('<i id="seq" data-seq="1" data-from="0"')
        assert 'id="h-F5"' in frame
    assert 'id="choices" value=""' in mine
    assert 'id="choices" value="place 1,' in theirs
    assert await red.receive_nothing()


async def test_a_page_that_is_up_to_date_is_sent_nothing_but_the_seq(connect):
    red = await connect(1)
    assert red.greeting == '<i id="seq" data-seq="0" data-from="0" hx-swap-oob="true"></i>'


async def test_a_page_that_slept_gets_the_whole_board(game, connect):
    await sync(act)(game, "place 4 F5", "place 4 F6")
    snapshots.forget_all()
    red = await connect(1, seq=0)
    assert red.greeting.startswith('<i id="seq" data-seq="2" hx-swap')
    assert red.greeting.count('id="h-') == 133
    assert "is placed on F6" in red.greeting


async def test_a_heartbeat_makes_up_for_a_lost_message_and_renews_the_group(game, connect):
    layer = get_channel_layer()
    with patch.object(layer, "group_add", wraps=layer.group_add) as joined:
        blue = await connect(2)
    await layer.group_discard(*joined.call_args.args)
    await sync(act)(game, "place 4 F5")
    assert await blue.receive_nothing()
    assert 'id="h-F5"' in await ask(blue, seq=0)
    await sync(act)(game, "place 4 F6")
    assert 'id="h-F6"' in await blue.receive_from(10)


async def test_a_move_made_by_another_process_is_read_from_the_log(game, connect, monkeypatch):
    blue = await connect(2)
    with monkeypatch.context() as elsewhere:
        elsewhere.setattr("games.services.play.announce_action", lambda *_: None)
        await sync(act)(game, "place 4 F5")
    snapshots.forget_all()
    await get_channel_layer().group_send(group_of(game.pk), {"type": "game.advanced", "seq": 1})
    assert 'id="h-F5"' in await blue.receive_from(10)


async def test_a_refusal_names_the_rule_to_its_sender_alone(connect):
    red, blue = await connect(1), await connect(2)
    assert "There is no tile on A5" in await ask(red, seq=0, action="place 4 A5")
    assert "is not one of place, launch" in await ask(red, seq=0, action="<b>")
    assert await blue.receive_nothing()


async def test_a_double_tap_is_played_once_and_without_complaint(game, connect):
    red = await connect(1)
    await ask(red, seq=0, action="place 4 F5")
    assert "notice" not in await ask(red, seq=0, action="place 4 F5")
    assert await game.actions.acount() == 2


async def test_strangers_are_turned_away(connect):
    for user in (AnonymousUser(), await sync(UserFactory)()):
        assert not (await connect(user=user)).is_open


@pytest.mark.parametrize("text", ["{", "[]", '{"seq": -1}', '{"seq": 1e99}', "[" * 9000])
async def test_a_malformed_message_closes_the_socket(connect, text):
    red = await connect(1)
    await red.send_to(text)
    assert (await red.receive_output(10))["code"] == 4400
