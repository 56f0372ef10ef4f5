"""Guests: users with no password, known only by their browser's session.

One who has given a name is “Gran (guest)” everywhere, so they can neither pass for a member nor
keep a name from one. The others are numbered.
"""

import itertools
import re
import secrets
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from functools import wraps
from typing import Any, TypeVar, cast

from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.db import IntegrityError, transaction
from django.dispatch import Signal
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from accounts import names
from accounts.allowances import Allowance
from accounts.models import User

View = TypeVar("View", bound=Callable[..., Any])

DAYS_WITHOUT_A_MOVE = 7
DAYS_AFTER_A_MOVE = 90
MAX_NAME_LENGTH = names.MAX_LENGTH - len(" (guest)")
RENEWED_AFTER = timedelta(days=30)
ARRIVALS = Allowance("guests", most=200, seconds=60 * 60)
"""From one address."""

# Sent with `guest` and `user` before a guest signs in. A receiver may raise `ValidationError`.
guest_signing_in = Signal()
# Sent with `guest` and `user` when a guest signs up or in, for other apps to move what is theirs.
guest_signed_in = Signal()


def kept_for(*, has_moved: bool) -> timedelta:
    """From the last change to any of a guest's games."""
    return timedelta(days=DAYS_AFTER_A_MOVE if has_moved else DAYS_WITHOUT_A_MOVE)


def expiry_warning() -> str:
    return _(
        "A guest's games are kept for %(days)d days after the last move, "
        "or for %(few)d days if the guest never makes one."
    ) % {"days": DAYS_AFTER_A_MOVE, "few": DAYS_WITHOUT_A_MOVE}


def create() -> User:
    digits = 4
    while True:
        name = names.for_guest(secrets.randbelow(9 * 10 ** (digits - 1)) + 10 ** (digits - 1))
        try:
            with transaction.atomic():
                return User.objects.create_user(
                    name, is_guest=True, guest_expires=timezone.now() + kept_for(has_moved=False)
                )
        except IntegrityError:
            digits += 1


def give_name(guest: User, name: str) -> None:
    """A site can have any number of Grans. From the second on they are numbered."""
    for tries in itertools.count(1):
        number = tries if tries < 4 else 4 + secrets.randbelow(tries**3)
        label = f" (guest {number})" if number > 1 else " (guest)"
        guest.username = name[: names.MAX_LENGTH - len(label)].rstrip() + label
        if not User.objects.named(guest.username).exclude(pk=guest.pk).exists():
            with suppress(IntegrityError), transaction.atomic():
                guest.save(update_fields=["username"])
                return


def given_name(user: User) -> str:
    """Empty for an account, and for a guest who has only a number."""
    found = re.fullmatch(r"(.+) \(guest( \d+)?\)", user.username)
    return found[1] if found and user.is_guest else ""


class RenewalMiddleware(MiddlewareMixin):
    """A guest cannot sign in again, so their session is renewed as long as they keep coming."""

    def process_request(self, request: HttpRequest) -> None:
        if request.user.is_authenticated and request.user.is_guest:
            # Django gives a session, and its cookie, a full span whenever it changes.
            age = (timezone.now() - request.user.date_joined) // RENEWED_AFTER
            if request.session.get("renewed_at_age", 0) != age:
                request.session["renewed_at_age"] = age


def is_guest(request: HttpRequest) -> bool:
    return request.user.is_authenticated and request.user.is_guest


def account_required(view: View) -> View:
    """Like `login_required`, but a guest is asked to sign up."""

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if is_guest(request):
            return redirect_to_login(request.get_full_path(), "account_signup")
        return cast("Callable[..., HttpResponse]", view)(request, *args, **kwargs)

    return cast("View", login_required(guarded))
