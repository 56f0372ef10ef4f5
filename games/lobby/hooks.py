from accounts.models import User
from games.core import subscriptions
from games.core.models import Game, Status
from games.lobby import services
from games.lobby.table_names import NamesOf


def leave(game: Game, user: User) -> None:
    if game.status == Status.LOBBY and game.seats.filter(user=user).exists():
        services.leave(game.pk, user)
    NamesOf(user).take_off(game)


subscriptions.person_leaving.append(leave)
subscriptions.games_naming.append(lambda user: NamesOf(user).tables_elsewhere())
