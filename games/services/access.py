"""Who may look at a started game, and through whose eyes."""

from typing import NamedTuple

from django.contrib.auth.models import AnonymousUser

from accounts.models import User
from games.models import Game, Seat


class Visit(NamedTuple):
    game: Game
    seats: tuple[Seat, ...]
    viewer: int | None
    """The visitor's seat, or None for one who only watches."""


def visit(game_id: int, user: User | AnonymousUser) -> Visit:
    """Raises `Game.DoesNotExist` for a stranger too, who is not to learn that the game exists."""
    game = Game.objects.get(pk=game_id)
    seats = tuple(game.seats.select_related("user"))
    for seat in seats:
        if user.is_authenticated and seat.user_id == user.pk:
            return Visit(game, seats, seat.number)
    raise Game.DoesNotExist
