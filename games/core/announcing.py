"""Tells every process that a game has changed: only after the commit, and never what changed.

An announcement reaches the channel layer in one of three ways. A socket's move collects its own,
and sends them with its answer. Any other writer in `serve` hands them to the server's loop. In a
worker or a command, the writer waits while they are sent.
"""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.db import transaction

Announcement = tuple[str, dict[str, Any]]
"""A group, and the message for it."""
Send = Callable[[str, dict[str, Any]], object]


def _send_and_wait(group: str, message: dict[str, Any]) -> None:
    async_to_sync(get_channel_layer().group_send)(group, message)


_send: Send = _send_and_wait
_this_thread = threading.local()


def announce_through(send: Send) -> None:
    """A running server takes announcements itself, so that no writer waits while they are sent."""
    global _send
    _send = send


@contextmanager
def collected() -> Iterator[list[Announcement]]:
    """Leaves what this thread announces for the caller to send."""
    _this_thread.collected = announcements = list[Announcement]()
    try:
        yield announcements
    finally:
        del _this_thread.collected


def group_of(game_id: int) -> str:
    return f"game.{game_id}"


def company_group_of(game_id: int) -> str:
    """For chat and presence, which only board pages want."""
    return f"company.{game_id}"


def announce(group: str, message: dict[str, Any]) -> None:
    def send() -> None:
        if hasattr(_this_thread, "collected"):
            _this_thread.collected.append((group, message))
        else:
            _send(group, message)

    # Robust: the change is stored whether or not this arrives, and heartbeats catch up.
    transaction.on_commit(send, robust=True)


def announce_action(game_id: int, seq: int) -> None:
    announce(group_of(game_id), {"type": "game.advanced", "game": game_id, "seq": seq})
