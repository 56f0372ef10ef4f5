"""Who may know of a lobby, and for whom it has a seat."""

from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _

from accounts import admission as sign_ups
from accounts.models import User
from games.blocks import services as blocks
from games.core.models import Game, Status
from games.core.refusals import Refused
from games.lobby.models import Parting


class NotInvited(Exception):
    """The lobby is private, and the user has no seat, no invitation and not its current link."""


def admits(game: Game, user_id: int | None, invite: str = "") -> bool:
    """Whether this visitor may see the lobby as it is now."""
    if game.is_public or constant_time_compare(invite, game.invite):
        return True
    return user_id is not None and (
        game.seats.filter(user=user_id).exists()
        or (game.status == Status.LOBBY and game.invitations.filter(user=user_id).exists())
    )


def link_seats_guests(game: Game, invite: str) -> bool:
    is_its_link = constant_time_compare(invite, game.invite)
    return is_its_link and game.allows_guests and sign_ups.lets_links_seat_guests()


def welcomes(game: Game, user: User, invite: str = "") -> bool:
    """A guest needs the link or an invitation even to a public lobby."""
    if not user.is_guest or link_seats_guests(game, invite):
        return True
    return not game.is_rated and game.invitations.filter(user=user).exists()


def has_a_block_with(game: Game, user: User) -> bool:
    return any(blocks.between(user, other) for other in User.objects.filter(seats__game=game))


def past_of(game: Game, user_id: int | None) -> str:
    """What somebody without a seat has had to do with the lobby. Empty for a stranger."""
    if user_id is None:
        return ""
    if invitation := game.invitations.filter(user=user_id).first():
        return "declined" if invitation.is_declined else "invited"
    parting = game.partings.filter(user=user_id).first()
    return parting.why if parting else ""


def is_shut_out(game: Game, user_id: int | None) -> bool:
    """Only the host can invite whoever was removed, and only that lets them back in."""
    return past_of(game, user_id) == Parting.Why.REMOVED


def kept_for(game: Game) -> list[User]:
    """Those for whom a rematch keeps a seat."""
    holding = game.invitations.filter(holds_seat=True).select_related("user").order_by("pk")
    return [invitation.user for invitation in holding]


def require_free_seat(game: Game, user: User | None = None) -> None:
    free, kept = game.size - game.seats.count(), kept_for(game)
    if free <= 0:
        raise Refused(_("The last seat has been taken."))
    if free <= len(kept) and user not in kept:
        raise Refused(_("The other seats are kept for the players of the last game."))
