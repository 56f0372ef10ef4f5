from django.utils.translation import gettext as _

from accounts.models import User
from games.core.locking import writing
from games.core.models import Game
from games.core.refusals import Refused
from games.invitations import services as invitations
from games.lobby import services as lobby
from games.lobby.setups import Setup
from games.new_game.models import LastTable


def open_table(host: User, setup: Setup) -> Game:
    with writing(host):
        game = lobby.create(host, setup)
        LastTable.objects.update_or_create(user=host, defaults={"game": game})
    return game


def challenge(host: User, rival: User, setup: Setup) -> Game:
    """A lobby with an invitation, or neither. It is not remembered as the last table."""
    invitations.TRIES.spend(host.pk)
    with writing(host, rival):
        if open_challenge(host, rival):
            raise Refused(_("%(name)s has yet to answer your last challenge.") % {"name": rival})
        game = lobby.create(host, setup)
        invitations.invite(game, host, rival)
    return game


def open_challenge(host: User, rival: User) -> Game | None:
    duels = invitations.waiting_for(rival).filter(by=host, game__host=host, game__size=2)
    found = duels.select_related("game").first()
    return found.game if found else None
