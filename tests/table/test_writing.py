"""A move over a socket is written on a thread of its own, and shown only after its commit."""

import asyncio
import threading
from contextlib import asynccontextmanager
from unittest.mock import patch

import pytest
from channels.db import database_sync_to_async as sync
from django.db import OperationalError
from django.db.backends.base.base import BaseDatabaseWrapper

from tests.screen.page import hexes_in
from tests.table.test_sockets import ask, frame_from, is_quiet

pytestmark = pytest.mark.django_db(transaction=True)


@asynccontextmanager
async def move_held_at_its_commit(socket, error=None):
    """The commit waits for the block to end, and then raises `error` if there is one."""
    reached, release, commit = threading.Event(), threading.Event(), BaseDatabaseWrapper.commit

    def held(connection):
        reached.set()
        release.wait(10)
        if error:
            raise error
        commit(connection)

    with patch.object(BaseDatabaseWrapper, "commit", held):
        await socket.send_json_to({"seq": 0, "action": "place 4 F5"})
        assert await asyncio.to_thread(reached.wait, 10)
        try:
            yield
        finally:
            release.set()


async def test_nothing_is_sent_before_the_commit(connect):
    red, blue = await connect(1), await connect(2)
    async with move_held_at_its_commit(red):
        assert await is_quiet(red)
        assert await is_quiet(blue)
    for socket in (red, blue):
        assert hexes_in(await frame_from(socket)) == {"F5"}


async def test_a_move_that_fails_to_commit_is_never_shown(connect):
    red, blue = await connect(1), await connect(2)
    async with move_held_at_its_commit(red, OperationalError("disk full")):
        assert await is_quiet(blue)
    with pytest.raises(OperationalError):
        await red.wait(10)
    connect.forget(red)

    await ask(await connect(1), seq=0, action="place 4 F6")
    frame = await frame_from(blue)
    assert (hexes_in(frame), "F5" in frame.partition("<li")[2]) == ({"F6"}, False)


async def test_a_move_is_announced_even_if_its_socket_is_gone_by_the_commit(connect):
    red, blue = await connect(1), await connect(2)
    async with move_held_at_its_commit(red):
        red.future.cancel()
        await asyncio.wait([red.future])
    connect.forget(red)
    assert hexes_in(await frame_from(blue)) == {"F5"}


async def test_a_move_goes_round_while_the_thread_that_sockets_share_is_busy(connect):
    red, blue = await connect(1), await connect(2)
    assert await is_quiet(red)
    began, moved = threading.Event(), threading.Event()
    busy = asyncio.create_task(sync(lambda: began.set() or moved.wait(30))())
    assert await asyncio.to_thread(began.wait, 10)
    try:
        assert hexes_in(await ask(red, seq=0, action="place 4 F5")) == {"F5"}
        assert hexes_in(await frame_from(blue)) == {"F5"}
    finally:
        moved.set()
    assert await busy


async def test_each_page_has_its_frames_and_refusals_in_its_own_language(connect):
    red, blue = await connect(1), await connect(2, language="de")
    assert "is placed on F5" in await ask(red, seq=0, action="place 4 F5")
    assert "wird auf F5 gesetzt" in await frame_from(blue)
    assert "Auf A5 liegt kein" in await ask(blue, seq=1, action="place 4 A5")
    assert "wird auf F6 gesetzt" in await ask(blue, seq=1, action="place 4 F6")
    assert "is placed on F6" in await frame_from(red)
    assert "There is no tile on A5" in await ask(red, seq=2, action="place 3 A5")
