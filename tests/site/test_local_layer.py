import asyncio

import time_machine

from atlantis_site.sockets import local_layer
from atlantis_site.sockets.local_layer import LocalLayer


async def test_what_a_thread_broadcasts_wakes_a_reader_and_keeps_its_order():
    layer = LocalLayer()
    await layer.group_add("game.1", "board")
    first = asyncio.create_task(layer.receive("board"))
    await asyncio.to_thread(lambda: [layer.broadcast("game.1", {"seq": seq}) for seq in range(3)])
    heard = [await first, await layer.receive("board"), await layer.receive("board")]
    assert heard == [{"seq": 0}, {"seq": 1}, {"seq": 2}]


def test_a_broadcast_does_not_wait_for_a_server_that_has_stopped():
    layer = LocalLayer()
    with asyncio.Runner() as server:
        server.run(layer.group_add("game.1", "board"))
        layer.broadcast("game.1", {"seq": 1})
    layer.broadcast("game.1", {"seq": 2})
    assert layer.channels == {}


async def test_a_full_channel_does_not_keep_a_message_from_the_rest_of_its_group():
    layer = LocalLayer()
    for _ in range(layer.capacity):
        await layer.send("busy", {})
    for channel in ("busy", "free"):
        await layer.group_add("game.1", channel)
    layer.broadcast("game.1", {"seq": 1})
    assert await layer.receive("free") == {"seq": 1}


async def test_channels_that_nobody_reads_are_swept_away_but_not_at_every_message(monkeypatch):
    """This overrides a private method of Channels', so it must fail if that is renamed."""
    layer = LocalLayer()
    await layer.group_add("game.1", "crashed")
    layer.deliver("game.1", {})
    with time_machine.travel(2**32):
        monkeypatch.setattr(local_layer, "SWEEP_SECONDS", float("inf"))
        await layer.group_send("game.2", {})
        assert "crashed" in layer.channels
        monkeypatch.setattr(local_layer, "SWEEP_SECONDS", -1)
        await layer.group_send("game.2", {})
        assert "crashed" not in layer.channels
