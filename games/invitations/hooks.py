from games.core import subscriptions
from games.core.subscriptions import Section
from games.invitations.models import Invitation

subscriptions.exported |= {
    "invitations_received": Section(Invitation, "user", "game by__username created is_declined"),
    "invitations_sent": Section(Invitation, "by", "game user__username created is_declined"),
}
