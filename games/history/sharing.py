"""The key with which anyone may look back at a game that is over."""

from django.core.signing import Signer

from games.core.locking import locked
from games.core.models import Game
from games.core.models.game import new_invite


def key_of(game: Game) -> str:
    # A game that has started has no other use for its invite, so a new one revokes the key.
    return Signer(salt="games.sharing").signature(f"{game.pk}:{game.invite}")


def revoke(game_id: int) -> None:
    with locked(game_id) as game:
        game.invite = new_invite()
        game.save(update_fields=["invite"])
