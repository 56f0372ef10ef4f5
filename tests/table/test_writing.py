"""A move over a socket: written on a thread of its own, and drawn while it commits."""

import asyncio
import threading
from contextlib import contextmanager
from unittest.mock import patch

import pytest
from channels.layers import get_channel_layer
from django.db import OperationalError
from django.db.backends.base.base import BaseDatabaseWrapper

from games.core import snapshots
from games.table import audience
from games.table.consumers import TableConsumer
from tests.table.test_sockets import ask, frame_from, is_quiet

pytestmark = pytest.mark.django_db(transaction=True)


@contextmanager
def commit_held(error=None):
    """The commit waits for the block to end, and then raises `error` if there is one."""
    release, commit = threading.Event(), BaseDatabaseWrapper._commit

    def held(connection):
        release.wait(10)
        if error:
            raise error
        commit(connection)

    with patch.object(BaseDatabaseWrapper, "_commit", held):
        try:
            yield
        finally:
            release.set()


@pytest.fixture
def drawn():
    with patch.object(TableConsumer, "draw", autospec=True, side_effect=TableConsumer.draw) as spy:
        yield spy


async def until_drawn(spy, count):
    async with asyncio.timeout(10):
        while spy.call_count < count:
            await asyncio.sleep(0.01)


async def test_frames_are_drawn_once_during_the_commit_and_sent_after_it(connect, drawn):
    red, blue = await connect(1), await connect(2)
    drawn.reset_mock()
    with commit_held():
        await red.send_json_to({"seq": 0, "action": "place 4 F5"})
        await until_drawn(drawn, 2)
        assert await is_quiet(red)
        assert await is_quiet(blue)
    for socket in (red, blue):
        assert 'id="h-F5"' in await frame_from(socket)
    assert drawn.call_count == 2


async def test_a_move_that_fails_to_commit_is_never_shown(game, connect, drawn):
    red, blue = await connect(1), await connect(2)
    await is_quiet(red)
    drawn.reset_mock()
    with commit_held(OperationalError("disk full")):
        await red.send_json_to({"seq": 0, "action": "place 4 F5"})
        await until_drawn(drawn, 2)
        assert await is_quiet(blue)
    with pytest.raises(OperationalError):
        await red.wait(10)
    connect.forget(red)

    # As from another process, this one comes with no draft to replace the stale one.
    red = await connect(1)
    with patch.object(audience, "_draw_ahead"):
        await ask(red, seq=0, action="place 4 F6")
    frame = await frame_from(blue)
    assert ('id="h-F6"' in frame, "F5." in frame, 'id="h-F5"' in frame) == (True, False, False)


async def test_each_page_is_drawn_for_in_its_own_language(connect):
    red, blue = await connect(1), await connect(2, language="de")
    assert "is placed on F5" in await ask(red, seq=0, action="place 4 F5")
    assert "wird auf F5 gesetzt" in await frame_from(blue)
    with patch.object(audience, "_draw_ahead"):
        assert "wird auf F6 gesetzt" in await ask(blue, seq=1, action="place 4 F6")
        assert "is placed on F6" in await frame_from(red)
        await ask(red, seq=2, action="place 3 F4")
        assert "wird auf F4 gesetzt" in await frame_from(blue)


async def test_a_table_is_forgotten_when_its_last_page_closes(game, connect):
    red = await connect(1)
    assert game.pk in audience._audiences
    await red.disconnect(timeout=10)
    assert game.pk not in audience._audiences


async def test_a_drawn_move_reaches_this_processs_pages_before_its_announcement(connect):
    red, blue = await connect(1), await connect(2)
    await is_quiet(blue)
    with patch.object(get_channel_layer(), "group_send"):
        await ask(red, seq=0, action="place 4 F5")
        assert 'id="h-F5"' in await frame_from(blue)


async def test_a_draft_is_dropped_once_its_page_has_been_shown_something_else(game, connect):
    red, blue = await connect(1), await connect(2)
    [page] = [page for page in audience._audiences[game.pk].pages if page.visit.viewer == 2]
    await ask(red, seq=0, action="place 4 F5")
    await frame_from(blue)
    now = snapshots.cached(game)
    page.draw_ahead(now)
    assert page.draft_of(now)
    shown, page.shown = page.shown, None
    assert not page.draft_of(now)
    page.shown = shown
    await page.look()
    assert not page.draft_of(now)


async def test_a_move_is_announced_even_if_its_socket_is_gone_by_the_commit(connect, drawn):
    red, blue = await connect(1), await connect(2)
    drawn.reset_mock()
    with commit_held():
        await red.send_json_to({"seq": 0, "action": "place 4 F5"})
        await until_drawn(drawn, 2)
        red.future.cancel()
        await asyncio.wait([red.future])
    connect.forget(red)
    assert 'id="h-F5"' in await frame_from(blue)


async def test_a_page_that_is_still_opening_does_not_trouble_a_move(connect):
    red, layer = await connect(1), get_channel_layer()
    asked, may_open, new_channel = asyncio.Event(), asyncio.Event(), layer.new_channel

    async def slowly():
        asked.set()
        await may_open.wait()
        return await new_channel()

    with patch.object(layer, "new_channel", slowly):
        opening = asyncio.create_task(connect(2))
        await asked.wait()
        await ask(red, seq=0, action="place 4 F5")
        may_open.set()
        assert 'id="h-F5"' in (await opening).greeting
    assert 'data-seq="1"' in await ask(red, seq=1)
