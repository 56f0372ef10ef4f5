"""The limit on requests and on openings of sockets, and whom it falls on."""

from collections.abc import Mapping

from django.conf import settings

from accounts.allowances import Allowance


def person(user_id: int | None, address: str, headers: Mapping[str, str]) -> str:
    """The user, or else the address that our outermost proxy saw."""
    if user_id is not None:
        return f"user-{user_id}"
    forwarded_for = headers.get("x-forwarded-for")
    hops = [*forwarded_for.split(","), address] if forwarded_for else [address]
    return "".join(hops[-1 - settings.ALLAUTH_TRUSTED_PROXY_COUNT :][0].split())[:45]


def spend(person: str, *, is_api: bool = False) -> None:
    """Raises `TooManyRequests`. A runaway program does not lock its owner out of the pages."""
    if settings.REQUESTS_A_MINUTE:
        name = "api_call" if is_api else "request"
        Allowance(name, settings.REQUESTS_A_MINUTE, 60).spend(person)
