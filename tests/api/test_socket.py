import pytest
from channels.db import database_sync_to_async as db
from channels.testing import WebsocketCommunicator

from accounts.models import Token
from atlantis_site.asgi import application
from games.api.socket import EventsConsumer
from games.lobby import services as lobby
from games.lobby.setups import Setup
from tests.api.conftest import Program
from tests.tables import act, start_game

pytestmark = pytest.mark.django_db(transaction=True)

PATIENCE = 20


@pytest.fixture
def game(ada, bo):
    game = start_game(users=[ada.user, bo.user])
    act(game, "place 4 F5", "place 4 F6")
    return game


@pytest.fixture
def quick_timer(monkeypatch):
    monkeypatch.setattr(EventsConsumer, "check_seconds", 0.05)


def socket_to(game, token, query=""):
    headers = [(b"authorization", f"Bearer {token}".encode())]
    return WebsocketCommunicator(application, f"/api/v1/games/{game.pk}/events?{query}", headers)


async def opened(game, program, query=""):
    socket = socket_to(game, program.token, query)
    assert (await socket.connect(PATIENCE))[0]
    return socket


async def next_seqs(socket):
    return [entry["seq"] for entry in (await socket.receive_json_from(PATIENCE))["entries"]]


async def test_it_catches_up_and_then_sends_what_a_request_would_get(game, bo):
    socket = await opened(game, bo, "since=1")
    assert await next_seqs(socket) == [2]
    await db(act)(game, "place 5 F7")
    by_request = await db(bo.get)(f"/games/{game.pk}/events", since=2)
    assert await socket.receive_from(PATIENCE) == by_request.text
    await socket.disconnect()


async def test_one_opened_in_the_lobby_hears_of_the_start(ada):
    game = await db(lobby.create)(ada.user, Setup("Duel", "escape", 2))
    socket = await opened(game, ada)
    await db(lobby.add_bot)(game.pk, ada.user, "easy")
    assert await socket.receive_nothing()
    await db(lobby.start)(game.pk, ada.user)
    assert (await socket.receive_json_from(PATIENCE))["seq"] == 0
    await socket.disconnect()


async def test_the_timer_makes_up_for_a_lost_announcement(game, ada, quick_timer, monkeypatch):
    socket = await opened(game, ada)
    assert await next_seqs(socket) == [1, 2]
    monkeypatch.setattr("games.core.play.announce_action", lambda game_id, seq: None)
    await db(act)(game, "place 5 F7")
    assert await next_seqs(socket) == [3]
    assert await socket.receive_nothing(0.2)
    await socket.disconnect()


async def test_an_idle_socket_closes_when_its_token_is_revoked(game, ada, quick_timer):
    socket = await opened(game, ada)
    await next_seqs(socket)
    await Token.objects.all().adelete()
    assert (await socket.receive_output(PATIENCE))["code"] == 4401
    await socket.disconnect()


async def test_nothing_is_sent_after_a_revocation(game, ada):
    socket = await opened(game, ada)
    await next_seqs(socket)
    await Token.objects.all().adelete()
    await db(act)(game, "place 5 F7")
    assert (await socket.receive_output(PATIENCE))["code"] == 4401
    await socket.disconnect()


async def test_it_opens_only_to_a_players_token_in_the_header_and_a_sound_since(game, ada):
    stranger = await db(Program)()
    for token, query in [
        (stranger.token, ""),
        ("", f"token={ada.token}"),
        (ada.token, "since=-1"),
        (ada.token, "since="),
        (ada.token, "after=1"),
        (ada.token, "since=1&since=2"),
        (ada.token, "since=" + "9" * 5000),
    ]:
        socket = socket_to(game, token, query)
        assert not (await socket.connect(PATIENCE))[0]
        await socket.disconnect()
