"""An admin's powers. Each is used with a reason, and enters the audit trail in its transaction."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.core.exceptions import PermissionDenied
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import services as accounts
from accounts.models import User
from games.chat import services as chat
from games.chat.models import ChatLine
from games.clocks import deadlines, halts, seating, suspensions
from games.core import play
from games.core.locking import deleting_accounts, locked, writing
from games.core.models import Actor, Game, Pace, Seat, Status
from games.core.refusals import Refused
from games.core.schedules import wake_worker
from games.engine.actions import Note
from games.inbox import services as inbox
from games.inbox.models import Kind
from games.moderation.models import AuditEntry, Deed, Report

PERMISSIONS = {
    Deed.REVEAL: "games.reveal_secrets",
    Deed.PAUSE: "games.intervene",
    Deed.RESUME: "games.intervene",
    Deed.EXTEND: "games.intervene",
    Deed.REPLACE: "games.intervene",
    Deed.VOID: "games.intervene",
    Deed.HIDE: "games.hide_line",
    Deed.SUSPEND: "games.suspend_account",
    Deed.REINSTATE: "games.suspend_account",
    Deed.ANSWER: "games.answer_report",
}


def may(admin: User, deed: Deed) -> bool:
    return admin.is_staff and admin.has_perm(PERMISSIONS[deed])


def deeds_open(game: Game) -> list[Deed]:
    """What could be done to the game as it stands."""
    if game.is_imported or not game.started or game.status == Status.VOID:
        return []
    if game.is_over:
        return [Deed.VOID]
    # Over the players' own pause too, which any of them could end.
    pause = [] if game.is_held else [Deed.PAUSE]
    resume = [Deed.RESUME] if game.is_paused else []
    clock = [] if game.pace == Pace.NONE else [Deed.EXTEND]
    seats = [] if game.is_shared else [Deed.REPLACE]
    return [*pause, *resume, *clock, *seats, Deed.VOID, Deed.REVEAL]


def check_impartial(admin: User, game: Game | None = None, person: User | None = None) -> None:
    if game and seating.has_sat(admin, game):
        raise Refused(_("You sit or sat in this game, so another admin must do this."))
    if person == admin:
        raise Refused(_("This concerns you, so another admin must do it."))


def reveal(admin: User, game: Game, reason: str) -> None:
    with _at_table(admin, Deed.REVEAL, game, reason), play.appending(game.pk) as log:
        log.append(None, Note("reveal"), Actor.ADMIN)


def pause(admin: User, game: Game, reason: str) -> None:
    with _at_table(admin, Deed.PAUSE, game, reason):
        halts.pause(game.pk, actor=Actor.ADMIN)


def resume(admin: User, game: Game, reason: str) -> None:
    with _at_table(admin, Deed.RESUME, game, reason):
        halts.resume(game.pk, actor=Actor.ADMIN)


def void(admin: User, game: Game, reason: str) -> None:
    with _at_table(admin, Deed.VOID, game, reason):
        halts.void(game.pk, actor=Actor.ADMIN)
        # The game counted for them too.
        left = User.objects.filter(former_seats__seat__game=game).exclude(seats__game=game)
        inbox.tell(left.values_list("pk", flat=True), Kind.VOID, game, reason=reason)


def extend(admin: User, game: Game, reason: str, seat: int, minutes: int) -> None:
    with _at_table(admin, Deed.EXTEND, game, reason, f"seat {seat}, {minutes} min"):
        deadlines.extend(game.pk, seat, timedelta(minutes=minutes), Actor.ADMIN)


def replace(admin: User, game: Game, reason: str, seat: int, newcomer: User | None) -> None:
    change = f"seat {seat} to " + (f"user {newcomer.pk}" if newcomer else "a bot")
    sitter = game.seats.get(number=seat).user
    with (
        writing(admin, sitter, newcomer),
        _at_table(admin, Deed.REPLACE, game, reason, change, sitter),
    ):
        if newcomer:
            _check_newcomer(admin, game, seat, newcomer)
        seating.replace(game.pk, seat, newcomer, Actor.ADMIN)


def _check_newcomer(admin: User, game: Game, seat: int, newcomer: User) -> None:
    check_impartial(admin, person=newcomer)
    if game.audit_entries.filter(deed=Deed.REVEAL, admin=newcomer).exists():
        raise Refused(_("They have looked at this game’s secrets, so they cannot play."))
    sitter = game.seats.filter(number=seat)
    if sitter.filter(user=newcomer).exists():
        raise Refused(_("That seat is still theirs. If a bot plays it, they can take it back."))
    # Any other account could be the admin's own, and would be shown the seat's hand.
    if not (may(admin, Deed.REVEAL) or sitter.filter(former_sitters__user=newcomer).exists()):
        raise Refused(
            _(
                "A new player would see this seat’s secrets, so you can seat only a bot, "
                "or somebody who has had this seat."
            )
        )


def may_control(admin: User, person: User) -> bool:
    """Whoever sets an account's password or mail address can sign in, and read its hands.

    A seat that they once had counts too, since an admin can give it back to them.
    """
    theirs = Seat.objects.filter(Q(user=person) | Q(former_sitters__user=person))
    return may(admin, Deed.REVEAL) or not theirs.filter(game__status=Status.RUNNING).exists()


def hide(admin: User, line: ChatLine, reason: str) -> None:
    with _audited(admin, Deed.HIDE, reason, line.game, line.user, f"line {line.pk}"):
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
        _audited(admin, Deed.ANSWER, "", report.game, report.person, f"report {report.pk}"),
    ):
        waiting = Report.objects.filter(pk=report.pk, answered=None)
        if not waiting.update(answer=text, answered=timezone.now()):
            raise Refused(_("That report has already been answered."))
        if reporter:
            about = {"report": report.pk}
            inbox.tell([reporter.pk], Kind.REPORT_ANSWERED, reason=text, details=about)


@contextmanager
def _at_table(
    admin: User, deed: Deed, game: Game, reason: str, detail: str = "", person: User | None = None
) -> Iterator[None]:
    with locked(game.pk, admin, person) as now, _audited(admin, deed, reason, now, person, detail):
        if deed not in deeds_open(now):
            raise Refused(_("That cannot be done to this game as it now stands."))
        before = now.seq
        yield
        inbox.give_reason(now, before, reason)


@contextmanager
def _on_account(admin: User, deed: Deed, person: User, reason: str) -> Iterator[None]:
    with deleting_accounts(), _audited(admin, deed, reason, None, person, f"user {person.pk}"):
        person.refresh_from_db()
        if (person.is_staff or person.is_superuser) and not admin.is_superuser:
            raise Refused(_("Only a superuser can do this to an admin."))
        yield


@contextmanager
def _audited(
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
