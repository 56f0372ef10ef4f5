from typing import cast

from django.http import HttpRequest

from accounts.models import User


def signed_in_user(request: HttpRequest) -> User:
    """For a view that a decorator or the admin has already closed to visitors."""
    return cast("User", request.user)
