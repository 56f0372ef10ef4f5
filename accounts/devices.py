"""Browsers in which a user has signed in before, known by a cookie that outlasts signing out.

Each has an allowance of wrong passwords to itself, so that a stranger's guesses do not lock it out.
"""

import re
import secrets

from django.conf import settings
from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest, HttpResponseBase
from django.utils.crypto import constant_time_compare, salted_hmac

from accounts.models import User

COOKIE = "device"
MOST_USERS = 8
"""In one browser."""


def mark_of(request: HttpRequest, user: User) -> str | None:
    """What this browser was given when that user was last signed in to it."""
    for mark in _marks(request):
        if constant_time_compare(mark, _mark(user, mark.partition("-")[0])):
            return mark
    return None


def remember(user: User | AnonymousUser, request: HttpRequest, response: HttpResponseBase) -> None:
    if not isinstance(user, User) or user.is_guest:
        return
    mark = mark_of(request, user) or _mark(user, secrets.token_hex(8))
    others = [other for other in _marks(request) if other != mark]
    response.set_cookie(
        COOKIE,
        ".".join([mark, *others][:MOST_USERS]),
        max_age=settings.SESSION_COOKIE_AGE,
        path="/accounts/",
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def _marks(request: HttpRequest) -> list[str]:
    return re.findall("[0-9a-f]{16}-[0-9a-f]{32}", request.COOKIES.get(COOKIE, ""))[:MOST_USERS]


def _mark(user: User, nonce: str) -> str:
    # Whoever knew an old password could have collected any number, so they die with it.
    proof = salted_hmac(__name__, f"{nonce}:{user.pk}:{user.password}", algorithm="sha256")
    return f"{nonce}-{proof.hexdigest()[:32]}"
