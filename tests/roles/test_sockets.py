import pytest
from channels.db import database_sync_to_async
from channels.testing import WebsocketCommunicator
from django.conf import settings

from atlantis_site.asgi import application, sockets
from tests.roles.rows import ROLES, SOCKETS
from tests.roles.world import World

PATIENCE = 20


async def first_words(world, role, address):
    """None if the socket does not open."""
    headers = {"host": "localhost", "origin": "http://localhost"}
    if role in world.sessions:
        headers["cookie"] = f"{settings.SESSION_COOKIE_NAME}={world.sessions[role]}"
        headers["authorization"] = f"Bearer {world.tokens[role]}"
    encoded = [(name.encode(), text.encode()) for name, text in headers.items()]
    socket = WebsocketCommunicator(application, address, encoded)
    is_open, _ = await socket.connect(PATIENCE)
    if is_open and address.startswith("/ws/games/"):
        await socket.send_json_to({"seq": 0})
    words = await socket.receive_from(PATIENCE) if is_open else None
    await socket.disconnect()
    return words


def route_of(address):
    return next(route for route in sockets if route.pattern.match(address.removeprefix("/")))


@pytest.mark.django_db(transaction=True)
async def test_every_socket_has_a_row_and_opens_as_it_says_and_tells_no_secret():
    world = await database_sync_to_async(World)()
    addresses = [row.address.format_map(world.names) for row in SOCKETS]
    assert set(map(route_of, addresses)) == set(sockets)
    for row, address in zip(SOCKETS, addresses, strict=True):
        heard = {role: await first_words(world, role, address) for role in ROLES}
        assert {role: "ok" if words else "no" for role, words in heard.items()} == row.outcomes, row
        for role, words in heard.items():
            assert not world.leaks(role, address, words or ""), (row, role)
        for bad in ("9" * 30, "a\0b"):
            spoiled = row.address.format_map(dict.fromkeys(world.names, bad))
            assert spoiled == address or await first_words(world, "host", spoiled) is None
