"""The board pages that this process has open, by game.

They are asked to draw a move while the disk is flushing it, so that only sending is left.
"""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple, Protocol

from games.core import play
from games.core.snapshots import Snapshot


class Page(Protocol):
    def draw_ahead(self, snapshot: Snapshot) -> None:
        """Send nothing: this snapshot is not committed, and may never be."""

    async def show_if_ready(self, snapshot: Snapshot) -> None: ...


class _Audience(NamedTuple):
    loop: asyncio.AbstractEventLoop
    pages: set[Page]


_audiences: dict[int, _Audience] = {}


@contextmanager
def joined(game_id: int, page: Page) -> Iterator[None]:
    audience = _audiences.setdefault(game_id, _Audience(asyncio.get_running_loop(), set()))
    audience.pages.add(page)
    try:
        yield
    finally:
        audience.pages.remove(page)
        if not audience.pages:
            del _audiences[game_id]


async def show(game_id: int, committed: Snapshot) -> None:
    """A short cut for the pages that have drawn it. The announcement reaches the rest."""
    for page in list(_audiences[game_id].pages):
        await page.show_if_ready(committed)


def _before_commit(game_id: int, snapshot: Snapshot) -> None:
    """Runs on whichever thread appends: a socket's writer, a request or the worker."""
    if audience := _audiences.get(game_id):
        audience.loop.call_soon_threadsafe(_draw_ahead, audience.pages, snapshot)


def _draw_ahead(pages: set[Page], snapshot: Snapshot) -> None:
    for page in pages:
        page.draw_ahead(snapshot)


play.before_commit.append(_before_commit)
