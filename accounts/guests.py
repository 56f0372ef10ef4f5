"""Guests: users with a generated name and no password, known only by their browser's session."""

import secrets
from collections.abc import Callable
from datetime import timedelta
from functools import wraps
from typing import Any, TypeVar, cast

from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.db import IntegrityError, transaction
from django.dispatch import Signal
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import names
from accounts.models import User

View = TypeVar("View", bound=Callable[..., Any])

DAYS_WITHOUT_A_MOVE = 7
DAYS_AFTER_A_MOVE = 90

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
