"""Who may sign up: anyone, the invited, or nobody."""

from django.conf import settings
from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.module_loading import import_string

from accounts.models import Admission, SignUpLink, SignUpPolicy


def current() -> str:
    return SignUpPolicy.objects.values_list("admission", flat=True).first() or Admission.OPEN


def lets_links_seat_guests() -> bool:
    """Where a lobby's link is good for an account, it is good for a guest."""
    return current() != Admission.CLOSED


def admits(
    link_token: str, destination: str, *, spend: bool = False, is_seated_guest: bool = False
) -> bool:
    """Whether someone may sign up who holds that token, or is on the way to that path.

    A guest whom a link has seated was invited already. With `spend`, a sign-up link that was needed
    loses a use.
    """
    admission = current()
    if admission != Admission.INVITED:
        return admission == Admission.OPEN
    if is_seated_guest or import_string(settings.ACCOUNT_INVITE_CHECK)(destination):
        return True
    link = _usable(link_token)
    return bool(link.update(uses_left=F("uses_left") - 1)) if spend else link.exists()


def _usable(token: str) -> QuerySet[SignUpLink]:
    return SignUpLink.objects.filter(token=token, uses_left__gt=0, expires__gt=timezone.now())
