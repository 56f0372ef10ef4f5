"""Which admin may use which power. Each use enters the audit trail in its own transaction."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import PermissionDenied
from django.db.models import Q
from django.utils.translation import gettext as _

from accounts.models import User
from games.clocks import seating
from games.core.locking import writing
from games.core.models import Game, Seat, Status
from games.core.refusals import Refused
from games.moderation.models import AuditEntry, Deed

PERMISSIONS = {
    Deed.REVEAL: "games.reveal_secrets",
    Deed.PAUSE: "games.intervene",
    Deed.RESUME: "games.intervene",
    Deed.EXTEND: "games.intervene",
    Deed.REPLACE: "games.intervene",
    Deed.VOID: "games.intervene",
    Deed.CANCEL: "games.intervene",
    Deed.HIDE: "games.hide_line",
    Deed.SUSPEND: "games.suspend_account",
    Deed.REINSTATE: "games.suspend_account",
    Deed.ANSWER: "games.answer_report",
}


def may(admin: User, deed: Deed) -> bool:
    return admin.is_staff and admin.has_perm(PERMISSIONS[deed])


def check_impartial(admin: User, game: Game | None = None, person: User | None = None) -> None:
    if game and seating.has_sat(admin, game):
        raise Refused(_("You sit or sat in this game, so another admin must do this."))
    if person == admin:
        raise Refused(_("This concerns you, so another admin must do it."))


def may_control(admin: User, person: User) -> bool:
    """Whoever sets an account's password or mail address can sign in, and read its hands.

    A seat that they once had counts too, since an admin can give it back to them.
    """
    theirs = Seat.objects.filter(Q(user=person) | Q(former_sitters__user=person))
    return may(admin, Deed.REVEAL) or not theirs.filter(game__status=Status.RUNNING).exists()


@contextmanager
def audited(
    admin: User, deed: Deed, reason: str, game: Game | None, person: User | None, detail: str
) -> Iterator[None]:
    if not may(admin, deed):
        raise PermissionDenied
    with writing(admin, person):
        check_impartial(admin, game, person)
        yield
        AuditEntry.objects.create(
            admin=admin,
            admin_name=admin.username,
            deed=deed,
            game=game,
            person=person,
            detail=detail,
            reason=reason,
        )
