"""Tells every process that a game has changed: only after the commit, and never what changed."""

from typing import Any

from channels.layers import get_channel_layer
from django.db import transaction


def group_of(game_id: int) -> str:
    return f"game.{game_id}"


def company_group_of(game_id: int) -> str:
    """For chat and presence, which only board pages want."""
    return f"company.{game_id}"


def announce(group: str, message: dict[str, Any]) -> None:
    """The thread that commits sends it, so it goes out even if whoever asked has left."""
    # Robust: the change is stored whether or not this arrives, and heartbeats catch up.
    transaction.on_commit(lambda: get_channel_layer().broadcast(group, message), robust=True)


def announce_action(game_id: int, seq: int) -> None:
    announce(group_of(game_id), {"type": "game.advanced", "game": game_id, "seq": seq})
