from games.models.action import Action, Actor
from games.models.game import Game, Status
from games.models.seat import Seat

__all__ = ["Action", "Actor", "Game", "Seat", "Status"]
