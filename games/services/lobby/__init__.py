"""A game before its first action: who sits at it, and what its host may do."""

from games.services.lobby.changes import (
    PUBLIC_GROUP,
    NotInvited,
    admits,
    announce_to,
    group_of,
    group_of_user,
)
from games.services.lobby.hosting import (
    BOT_LEVELS,
    MAX_HOSTED,
    add_bot,
    add_player,
    cancel,
    create,
    edit,
    remove,
    revoke_invite,
    start,
)
from games.services.lobby.joining import join, leave
from games.services.lobby.setups import Setup, objection

__all__ = [
    "BOT_LEVELS",
    "MAX_HOSTED",
    "PUBLIC_GROUP",
    "NotInvited",
    "Setup",
    "add_bot",
    "add_player",
    "admits",
    "announce_to",
    "cancel",
    "create",
    "edit",
    "group_of",
    "group_of_user",
    "join",
    "leave",
    "objection",
    "remove",
    "revoke_invite",
    "start",
]
