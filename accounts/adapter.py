from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts import guests, names, namesakes, passwords, suspensions
from accounts.models import User


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    """Teaches allauth our rules for names, and our words."""

    error_messages = {
        **DefaultAccountAdapter.error_messages,
        "username_password_mismatch": _("That name and password do not match."),
    }

    def clean_username(self, username: str, shallow: bool = False) -> str:
        names.validate_chosen(username)
        if not shallow:
            namesakes.refuse(username)
        return username

    def authenticate(self, request: HttpRequest, **credentials: Any) -> User | None:
        """Raises `TooManyRequests`."""
        user = passwords.owner(request, credentials["username"], credentials["password"])
        if user and user.is_suspended:
            # Said only to someone who knows the password.
            raise ValidationError(suspensions.explanation(user), code="suspended")
        return user if user and user.is_active else None

    def login(self, request: HttpRequest, user: User) -> None:
        if guests.is_guest(request):
            guests.guest_signed_in.send(User, guest=request.user, user=user)
        super().login(request, user)

    def is_safe_url(self, url: str) -> bool:
        # Django would take a bare word for the name of a view, and fail to find it.
        return "/" in url and bool(super().is_safe_url(url))
