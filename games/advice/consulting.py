"""Lets a request have something thought out in another process, while other requests go on."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from typing import TypeVar

from games.bots.thinking import Thinker

Answer = TypeVar("Answer")

MOST_WAITING = 4
"""Each has a thread and a database connection, which moves need more."""
PATIENCE = 20

_thinker = Thinker()
_places = threading.BoundedSemaphore(MOST_WAITING)
_turn = threading.Lock()


class Busy(Exception):
    """There is no answer now. Asking again later may bring one."""


def consult(function: Callable[..., Answer], *args: object) -> Answer:
    if not _places.acquire(blocking=False):
        raise Busy
    try:
        with _turn:
            return asyncio.run(_ask(function, *args))
    except (TimeoutError, BrokenExecutor):
        raise Busy from None
    finally:
        _places.release()


async def _ask(function: Callable[..., Answer], *args: object) -> Answer:
    await _thinker.start()
    await _thinker.load_evaluator()
    return await _thinker.ask(PATIENCE, function, *args)
