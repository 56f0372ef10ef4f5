"""An admin's power over a tournament. Those over its games are in `moderation`."""

from django.utils.translation import gettext as _

from accounts.models import User
from games.core.refusals import Refused
from games.inbox import services as inbox
from games.moderation.authority import audited
from games.moderation.models import Deed
from games.tournaments import changes
from games.tournaments.models import UNFINISHED, Stage, Tournament


def cancel(admin: User, found: Tournament, reason: str) -> None:
    """Games that have started go on as ordinary games."""
    with (
        audited(admin, Deed.CANCEL, reason, None, None, f"tournament {found.pk}"),
        changes.changing(found.pk) as tournament,
    ):
        if tournament.entrants.filter(user=admin).exists():
            raise Refused(_("This concerns you, so another admin must do it."))
        if tournament.status not in UNFINISHED:
            raise Refused(_("This tournament is over."))
        changes.end(tournament, Stage.CANCELLED, reason=reason, details={"why": "admin"})
        inbox.recount([tournament.organiser_id])
