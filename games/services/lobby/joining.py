"""Taking a seat in a lobby, and giving it up."""

from django.utils.translation import gettext as _

from accounts.models import User
from games.models import Game
from games.models.seat import SeedOrigin
from games.services.lobby.changes import changing, find_new_host
from games.services.lobby.draw import take_seed
from games.services.locking import writing
from games.services.people import blocks
from games.services.refusals import Refused


def join(
    game_id: int, user: User, *, invite: str = "", seed: str = "", commitment: str = ""
) -> None:
    with writing(user), changing(game_id, user, invite) as game:
        require_account(user)
        if game.seats.filter(user=user).exists():
            raise Refused(_("You already have a seat here."))
        if game.is_shared:
            raise Refused(_("This game is played on its host’s device."))
        seated = User.objects.filter(seats__game=game)
        # It does not say why: nobody is told that they are blocked.
        if any(blocks.between(user, other) for other in seated):
            raise Refused(_("You cannot join this table."))
        require_free_seat(game)
        game.seats.create(user=user, seed_origin=SeedOrigin.SITE)
        take_seed(game, user, seed, commitment)


def leave(game_id: int, user: User) -> None:
    with changing(game_id, user) as game:
        game.seats.filter(user=user).delete()
        if game.host_id == user.pk:
            find_new_host(game)


def require_account(user: User) -> None:
    if user.is_guest:
        raise Refused(_("Sign up to play with other people."))


def require_free_seat(game: Game) -> None:
    if game.seats.count() >= game.size:
        raise Refused(_("The last seat has been taken."))
