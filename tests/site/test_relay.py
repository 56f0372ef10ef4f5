"""Each layer here stands for a process."""

import asyncio
import uuid

import pytest
from channels.db import aclose_old_connections
from django.conf import settings

from atlantis_site.models import Bulletin
from atlantis_site.sockets.relay import POLL_SECONDS, RelayLayer
from atlantis_site.web.cache import SharedCache
from games.core.worker import in_thread
from tests.servers import free_port


def dead_redis():
    return f"redis://127.0.0.1:{free_port()}/0"


@pytest.mark.parametrize("redis", ["none", "down", "up"])
async def test_a_message_reaches_every_process_once(transactional_db, redis):
    if redis == "up" and not settings.REDIS_URL:
        pytest.skip("Needs REDIS_URL")
    url, prefix = {"none": "", "down": dead_redis(), "up": settings.REDIS_URL}[redis], uuid.uuid4()
    layers = [RelayLayer(url, prefix.hex) for _ in range(2)]
    channels = {layer: await layer.new_channel() for layer in layers}
    for layer, channel in channels.items():
        await layer.group_add("game.1", channel)
    await layers[0].group_send("game.1", {"type": "game.advanced", "seq": 7})
    for layer, channel in channels.items():
        assert (await asyncio.wait_for(layer.receive(channel), 30))["seq"] == 7
    await asyncio.sleep(2 * POLL_SECONDS)
    for layer in layers:
        await layer.stop_listening()
    await aclose_old_connections()
    assert [layer.channels for layer in layers] == [{}, {}]
    assert await in_thread(Bulletin.objects.exists) == (redis != "up")


@pytest.mark.parametrize("redis", ["none", "up"])
async def test_a_process_with_no_event_loop_reaches_one_with_sockets(transactional_db, redis):
    if redis == "up" and not settings.REDIS_URL:
        pytest.skip("Needs REDIS_URL")
    url, prefix = settings.REDIS_URL if redis == "up" else "", uuid.uuid4().hex
    web, command = RelayLayer(url, prefix), RelayLayer(url, prefix)
    await web.group_add("game.1", channel := await web.new_channel())
    await in_thread(command.broadcast, "game.1", {"seq": 7})
    assert await asyncio.wait_for(web.receive(channel), 30) == {"seq": 7}
    await web.stop_listening()


async def test_a_lone_web_process_writes_nothing_to_relay(transactional_db):
    layer = RelayLayer()
    layer.has_every_socket = True
    await layer.group_send("game.1", {"type": "game.advanced"})
    assert not await in_thread(Bulletin.objects.exists)


def test_rate_limits_are_still_counted_while_redis_is_down(caplog):
    url = dead_redis()
    assert [SharedCache(url, {}).incr("tries") for _ in range(3)] == [1, 2, 3]
    assert caplog.text.count("Redis does not answer") == 1
