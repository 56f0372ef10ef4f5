from accounts.models import User
from games.core import subscriptions
from games.core.models import Game
from games.history import importing


def discard_import(game: Game, user: User) -> None:
    if game.is_imported and game.host_id == user.pk:
        importing.discard(game.pk, user)


subscriptions.person_leaving.append(discard_import)
