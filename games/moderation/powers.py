"""An admin's powers over chat lines, accounts and reports. Those over games are interventions."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import services as accounts
from accounts.models import User
from games.chat import services as chat
from games.chat.models import ChatLine
from games.clocks import suspensions
from games.core.locking import deleting_accounts, writing
from games.core.models import Status
from games.core.refusals import Refused
from games.core.schedules import wake_worker
from games.inbox import services as inbox
from games.inbox.models import Kind
from games.moderation.authority import audited
from games.moderation.models import Deed, Report


def hide(admin: User, line: ChatLine, reason: str) -> None:
    with audited(admin, Deed.HIDE, reason, line.game, line.user, f"line {line.pk}"):
        if ChatLine.objects.filter(pk=line.pk, is_hidden=True).exists():
            raise Refused(_("That line is already hidden."))
        chat.hide(line)
        about = {"line": line.pk}
        inbox.tell([line.user_id], Kind.LINE_HIDDEN, line.game, reason=reason, details=about)


def suspend(admin: User, person: User, reason: str) -> None:
    with _on_account(admin, Deed.SUSPEND, person, reason):
        if not person.is_active:
            raise Refused(_("That account is already suspended."))
        if person.seats.filter(game__status=Status.RUNNING, game__seats__user=admin).exists():
            raise Refused(_("You are playing against them, so another admin must do this."))
        try:
            accounts.suspend(person, reason)
        except accounts.LastSuperuser:
            raise Refused(_("That is the site’s last superuser.")) from None
        inbox.tell([person.pk], Kind.SUSPENDED, reason=reason)
        claim = suspensions.begin(person)
        wake_worker()
    suspensions.carry_on(claim)


def reinstate(admin: User, person: User, reason: str) -> None:
    with _on_account(admin, Deed.REINSTATE, person, reason):
        if person.is_active:
            raise Refused(_("That account is not suspended."))
        accounts.reinstate(person)
        inbox.tell([person.pk], Kind.REINSTATED, reason=reason)


def answer(admin: User, report: Report, text: str) -> None:
    reporter = User.objects.filter(reports=report, deletion_due=None).first()
    with (
        writing(admin, report.person, reporter),
        audited(admin, Deed.ANSWER, "", report.game, report.person, f"report {report.pk}"),
    ):
        waiting = Report.objects.filter(pk=report.pk, answered=None)
        if not waiting.update(answer=text, answered=timezone.now()):
            raise Refused(_("That report has already been answered."))
        if reporter:
            about = {"report": report.pk}
            inbox.tell([reporter.pk], Kind.REPORT_ANSWERED, reason=text, details=about)


@contextmanager
def _on_account(admin: User, deed: Deed, person: User, reason: str) -> Iterator[None]:
    with deleting_accounts(), audited(admin, deed, reason, None, person, f"user {person.pk}"):
        person.refresh_from_db()
        if (person.is_staff or person.is_superuser) and not admin.is_superuser:
            raise Refused(_("Only a superuser can do this to an admin."))
        yield
