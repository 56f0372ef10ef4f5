"""Deleting an imported game. Nobody played it here, so its log is its owner's to be rid of."""

from accounts.models import User
from games.models import Game
from games.models.guard import log_unguarded
from games.services.locking import locked


def discard_import(game_id: int, owner: User) -> None:
    """Raises `Game.DoesNotExist` for any other game."""
    with locked(game_id) as game:
        if not game.is_imported or game.host_id != owner.pk:
            raise Game.DoesNotExist
        with log_unguarded():
            game.actions.all().delete()
        game.delete()
