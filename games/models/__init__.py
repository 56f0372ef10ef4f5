from games.models import (
    audit,
    blocks,
    chat,
    clocks,
    invitations,
    notices,
    orders,
    ratings,
    reports,
    tickets,
)
from games.models.action import Action, Actor
from games.models.game import Game, Pace, Status
from games.models.seat import Seat

__all__ = [
    "Action",
    "Actor",
    "Game",
    "Pace",
    "Seat",
    "Status",
    "audit",
    "blocks",
    "chat",
    "clocks",
    "invitations",
    "notices",
    "orders",
    "ratings",
    "reports",
    "tickets",
]
