from accounts.guests import guest_signed_in
from accounts.models import User
from games.core import subscriptions
from games.core.models import Game, Status
from games.core.subscriptions import Section
from games.inbox import waits as inbox_waits
from games.inbox import wording as inbox_wording
from games.inbox.models import Kind
from games.lobby import guest_seats, services, setups, waits, wording
from games.lobby.models import Parting
from games.lobby.table_names import NamesOf


def leave(game: Game, user: User) -> None:
    if game.status == Status.LOBBY and game.seats.filter(user=user).exists():
        services.leave(game.pk, user)
    NamesOf(user).take_off(game)


subscriptions.substitute_arriving.append(setups.check_player)
guest_signed_in.connect(guest_seats.leave_where_unwelcome)
subscriptions.guest_handed_over.append(guest_seats.hand_over)
subscriptions.person_leaving.append(leave)
subscriptions.games_naming.append(lambda user: NamesOf(user).tables_elsewhere())
subscriptions.exported["lobbies_left"] = Section(Parting, "user", "game why")
inbox_waits.finders.append(waits.lobbies)
inbox_wording.details |= dict.fromkeys((Kind.TERMS_CHANGED, Kind.ASKED_AGAIN), wording.of_news)
