"""A game, its seats and its log."""

from games.core.models.action import Action, Actor
from games.core.models.former_sitter import FormerSitter
from games.core.models.game import Game, Pace, Status
from games.core.models.heartbeat import Heartbeat
from games.core.models.seat import Seat

__all__ = ["Action", "Actor", "FormerSitter", "Game", "Heartbeat", "Pace", "Seat", "Status"]
