"""The limit on requests and on openings of sockets, and whom it falls on."""

from dataclasses import dataclass

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from accounts import networks, tokens, too_many
from accounts.allowances import Allowance, TooManyRequests
from games.api import problems

ADDRESS_SHARES = 4
"""A roomful of visitors may be behind one address, so it is allowed as much as this many users."""


@dataclass(frozen=True)
class Person:
    """A user, or else all the visitors at one address."""

    key: str
    shares: int


def person(user_id: int | None, address: str) -> Person:
    return Person(address, ADDRESS_SHARES) if user_id is None else Person(f"user-{user_id}", 1)


def spend(person: Person, *, is_api: bool = False) -> None:
    """Raises `TooManyRequests`. A runaway program does not lock its owner out of the pages."""
    if most := settings.REQUESTS_A_MINUTE:
        name, shares = ("api_call", 1) if is_api else ("request", person.shares)
        Allowance(name, most * shares, 60).spend(person.key)


class RequestRateMiddleware(MiddlewareMixin):
    """Monitors must always get their answer."""

    exempt = ("/healthz", "/metrics")

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        if request.path in self.exempt:
            return None
        request.META["atlantis.user"] = request.user.pk
        user = tokens.bearer_of(request) or request.user
        asker = person(user.pk, networks.of_request(request))
        is_api = request.path.startswith("/api/")
        try:
            spend(asker, is_api=is_api)
        except TooManyRequests as error:
            return problems.explain(request, error) if is_api else too_many.answer(request, error)
        return None
