from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.blocks import services as blocks
from games.core import subscriptions
from games.core.subscriptions import Section
from games.inbox import waits
from games.invitations import lapses
from games.invitations import services as invitations
from games.invitations.models import Invitation


def awaiting_an_answer(user: User) -> list[waits.Wait]:
    rows = invitations.waiting_for(user).values_list("game", "created")
    return [waits.Wait(game, _("You are invited"), since) for game, since in rows]


def hand_over(guest: User, user: User) -> None:
    """The rest end when the guest does."""
    new = guest.invitations.exclude(game__in=user.invitations.values("game")).exclude(by=user)
    new.exclude(game__in=user.seats.values("game")).update(user=user)
    # A seat that has just passed to the account answers the account's own invitation.
    user.invitations.filter(game__in=user.seats.values("game")).delete()


subscriptions.guest_handed_over.append(hand_over)
waits.finders.append(awaiting_an_answer)
blocks.made.append(lapses.end_between)
subscriptions.games_naming.append(lapses.lobbies_with)
subscriptions.person_leaving.append(lapses.end_at)
subscriptions.exported |= {
    "invitations_received": Section(Invitation, "user", "game by__username created is_declined"),
    "invitations_sent": Section(Invitation, "by", "game user__username created is_declined"),
}
