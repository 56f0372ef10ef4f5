"""Guests: users with a generated name and no password, known only by their browser's session."""

import secrets
from collections.abc import Callable
from datetime import timedelta
from functools import wraps
from typing import Any, cast

from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.db import IntegrityError, transaction
from django.dispatch import Signal
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.translation import ngettext

from accounts import names
from accounts.models import User
from accounts.rate_limits import View

# Sent with `guest` and `user` when a guest signs up or in, for other apps to move what is theirs.
guest_signed_in = Signal()


def idle_time() -> timedelta:
    return timedelta(days=settings.GUEST_IDLE_DAYS)


def expiry_notice() -> str:
    days = settings.GUEST_IDLE_DAYS
    return ngettext(
        "A guest's games are deleted after %(days)d day without a move.",
        "A guest's games are deleted after %(days)d days without a move.",
        days,
    ) % {"days": days}


def create() -> User:
    digits = 4
    while True:
        name = names.for_guest(secrets.randbelow(9 * 10 ** (digits - 1)) + 10 ** (digits - 1))
        try:
            with transaction.atomic():
                return User.objects.create_user(
                    name, is_guest=True, guest_expires=timezone.now() + idle_time()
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
