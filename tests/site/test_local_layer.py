import asyncio

import pytest
from channels.exceptions import ChannelFull

from atlantis_site.sockets.local_layer import LocalLayer


async def test_a_reader_gets_messages_in_order_whether_or_not_it_was_waiting():
    layer = LocalLayer()
    await layer.group_add("game.1", "board")
    first = asyncio.create_task(layer.receive("board"))
    await asyncio.sleep(0)
    for seq in range(3):
        layer.deliver("game.1", {"seq": seq})
    heard = [await first, await layer.receive("board"), await layer.receive("board")]
    assert heard == [{"seq": 0}, {"seq": 1}, {"seq": 2}]
    assert (layer.channels, layer.readers) == ({}, {})


async def test_a_message_waits_for_a_reader_that_had_just_given_up():
    layer = LocalLayer()
    impatient = asyncio.create_task(layer.receive("board"))
    await asyncio.sleep(0)
    impatient.cancel()
    await layer.send("board", {"seq": 1})
    await asyncio.wait([impatient])
    assert await layer.receive("board") == {"seq": 1}


async def test_a_full_channel_does_not_keep_a_message_from_the_rest_of_its_group():
    layer = LocalLayer()
    for _ in range(layer.capacity):
        await layer.send("busy", {})
    with pytest.raises(ChannelFull):
        await layer.send("busy", {})
    for channel in ("busy", "free"):
        await layer.group_add("game.1", channel)
    await layer.group_send("game.1", {"seq": 1})
    assert await layer.receive("free") == {"seq": 1}
