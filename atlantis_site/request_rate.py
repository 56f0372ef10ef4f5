from django.conf import settings

from accounts.allowances import Allowance


def spend(user_id: int | None, address: str, forwarded_for: str) -> None:
    """Count a request or a socket's opening. Raises `TooManyRequests`."""
    if settings.REQUESTS_A_MINUTE:
        allowance = Allowance("request", settings.REQUESTS_A_MINUTE, 60)
        allowance.spend(person(user_id, address, forwarded_for))


def person(user_id: int | None, address: str, forwarded_for: str) -> str:
    """Whom a limit falls on: the user, or else the address that our outermost proxy saw."""
    if user_id is not None:
        return f"user-{user_id}"
    hops = [*forwarded_for.split(","), address] if forwarded_for else [address]
    return "".join(hops[-1 - settings.ALLAUTH_TRUSTED_PROXY_COUNT :][0].split())[:45]
