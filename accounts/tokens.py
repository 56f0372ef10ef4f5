"""Personal tokens for the API."""

import hashlib
import secrets
from datetime import timedelta
from typing import cast

from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone

from accounts import suspensions
from accounts.models import Token, User

PREFIX = "atl_"
MOST_TOKENS = 10
# So that reading through the API is not a write each time.
USE_NOTED_EVERY = timedelta(hours=1)


class TooManyTokens(Exception):
    pass


@transaction.atomic
def issue(user: User, name: str) -> str:
    """The token's text, which is not kept and so can be shown only now."""
    if User.objects.select_for_update().get(pk=user.pk).tokens.count() >= MOST_TOKENS:
        raise TooManyTokens
    text = PREFIX + secrets.token_urlsafe(32)
    Token.objects.create(user=user, name=name, digest=_digest(text))
    return text


def revoke(user: User, token_id: int) -> None:
    user.tokens.filter(pk=token_id).delete()


def in_header(authorization: str) -> str:
    """The token in an Authorization header, or nothing."""
    scheme, _, token = authorization.partition(" ")
    return token if scheme.lower() == "bearer" else ""


def bearer(text: str) -> User | None:
    """Whom this token speaks for, if it is good."""
    if not text:
        return None
    good = Token.objects.filter(user__is_active=True, user__is_guest=False)
    token = good.filter(digest=_digest(text)).select_related("user").first()
    if token is None:
        return None
    now = timezone.now()
    if token.last_used is None or now - token.last_used > USE_NOTED_EVERY:
        Token.objects.filter(pk=token.pk).update(last_used=now)
    return token.user


def bearer_of(request: HttpRequest) -> User | None:
    """Looked up once, for the rate limit and for the API."""
    if "atlantis.bearer" not in request.META:
        token = in_header(request.headers.get("Authorization", ""))
        request.META["atlantis.bearer"] = bearer(token)
    return cast("User | None", request.META["atlantis.bearer"])


def suspension_of_bearer(request: HttpRequest) -> str:
    """What to tell a program whose token would be good but for a suspension. Otherwise empty."""
    text = in_header(request.headers.get("Authorization", ""))
    owner = User.objects.filter(tokens__digest=_digest(text)).first() if text else None
    return suspensions.explanation(owner) if owner and owner.is_suspended else ""


def _digest(text: str) -> str:
    # 256 random bits cannot be guessed, so they need neither salt nor a slow hash.
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()
