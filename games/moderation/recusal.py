"""What is kept from an admin because it concerns them. The desk reads reports only from here."""

from django.db.models import Q, QuerySet

from accounts.models import User
from games.core.models import FormerSitter, Seat
from games.moderation.models import TOLD_TO_PLAYERS, AuditEntry, Report


def reports_for(admin: User) -> QuerySet[Report]:
    return Report.objects.exclude(_concerning(admin))


def audit_trail_for(admin: User) -> QuerySet[AuditEntry]:
    """An answer betrays its report, and a reason that players are not told may name a reporter."""
    return AuditEntry.objects.exclude(_concerning(admin) & ~Q(deed__in=TOLD_TO_PLAYERS))


def has_colleague(admin: User) -> bool:
    """Whether somebody else can answer what is kept from this admin."""
    others = User.objects.filter(is_staff=True).exclude(pk=admin.pk)
    return any(other.has_perms(["games.view_report", "games.answer_report"]) for other in others)


def _concerning(admin: User) -> Q:
    """About them, which includes their chat lines, or about a game in which they sit or sat."""
    return (
        Q(person=admin)
        | Q(game__in=Seat.objects.filter(user=admin).values("game"))
        | Q(game__in=FormerSitter.objects.filter(user=admin).values("seat__game"))
    )
