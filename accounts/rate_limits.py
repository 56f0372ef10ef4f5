"""allauth's limits on posting to its views, for ours too. For any other, see allowances.py."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from allauth.decorators import rate_limit as allauth_rate_limit
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

View = TypeVar("View", bound=Callable[..., Any])


def rate_limit(action: str) -> Callable[[View], View]:
    """Answer 429 once a client passes settings.ACCOUNT_RATE_LIMITS[action]. GET is not counted.

    For a limit by user, put this below `login_required`.
    """
    # allauth would take a misspelt action to mean no limit.
    if action not in settings.ACCOUNT_RATE_LIMITS:
        raise ImproperlyConfigured(f"ACCOUNT_RATE_LIMITS has no entry for {action!r}.")
    return cast("Callable[[View], View]", allauth_rate_limit(action=action))
