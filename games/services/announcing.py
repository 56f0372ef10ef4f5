"""Tells every process that a game has changed: only after the commit, and never what changed."""

import asyncio
from typing import Any

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.db import transaction

_sockets_loop: asyncio.AbstractEventLoop | None = None


def announce_on(loop: asyncio.AbstractEventLoop) -> None:
    """A server's own loop takes announcements, so that no writer waits while they are sent."""
    global _sockets_loop
    _sockets_loop = loop


def group_of(game_id: int) -> str:
    return f"game.{game_id}"


def company_group_of(game_id: int) -> str:
    """For chat and presence, which only board pages want."""
    return f"company.{game_id}"


def announce(group: str, message: dict[str, Any]) -> None:
    def send() -> None:
        group_send = get_channel_layer().group_send
        if _sockets_loop and _sockets_loop.is_running():
            asyncio.run_coroutine_threadsafe(group_send(group, message), _sockets_loop)
        else:
            async_to_sync(group_send)(group, message)

    # Robust: the change is stored whether or not this arrives, and heartbeats catch up.
    transaction.on_commit(send, robust=True)


def announce_action(game_id: int, seq: int) -> None:
    announce(group_of(game_id), {"type": "game.advanced", "game": game_id, "seq": seq})
