"""Who may look at a started game, and which seat's view they get."""

from typing import NamedTuple

from django.contrib.auth.models import AnonymousUser

from accounts.models import User
from games.core.models import FormerSitter, Game, Seat
from games.core.roster import Roster, former_sitters


class Visit(NamedTuple):
    game: Game
    seats: tuple[Seat, ...]
    viewer: int | None
    """The seat whose view the visitor gets, or None for the public one."""
    is_seated: bool = True
    """Without a viewer, this is a shared device that nobody has taken up."""
    former: tuple[FormerSitter, ...] = ()
    lost_seat: FormerSitter | None = None
    """The visitor's own last stay, if they sit here no longer. They watch as a spectator does."""

    @property
    def roster(self) -> Roster:
        return Roster.of(self.seats, self.former)


def visit(game_id: int, user: User | AnonymousUser, holder: int | None = None) -> Visit:
    """Raises `Game.DoesNotExist` for a stranger too, who is not to learn that the game exists.

    `holder` is the seat that has taken up a shared device.
    """
    if not user.is_authenticated:
        raise Game.DoesNotExist
    game = Game.objects.get(pk=game_id)
    seats = tuple(game.seats.select_related("user"))
    former = former_sitters(game)
    if own := next((seat for seat in seats if seat.user_id == user.pk), None):
        people = [seat.number for seat in seats if not seat.bot]
        viewer = own.number if not game.is_shared else holder if holder in people else None
        return Visit(game, seats, viewer, former=former)
    if stays := [stay for stay in former if stay.user_id == user.pk]:
        return Visit(game, seats, None, is_seated=False, former=former, lost_seat=stays[-1])
    is_own_import = game.is_imported and game.host_id == user.pk
    if is_own_import or (game.started and is_open_to_all(game)):
        return Visit(game, seats, None, is_seated=False, former=former)
    raise Game.DoesNotExist


def is_open_to_all(game: Game) -> bool:
    """Whether anyone who is signed in may look at this game once it has started."""
    return game.is_public and (game.allows_spectators or game.is_over)
