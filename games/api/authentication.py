from django.http import HttpRequest
from ninja.security import HttpBearer

from accounts import tokens
from accounts.models import User
from games.api import limits
from games.presence import services as presence


class Caller(HttpRequest):
    """A request that has been let in."""

    auth: User


class PersonalToken(HttpBearer):
    """Cookies are never accepted, so no other site's page can call the API as its visitor."""

    def authenticate(self, request: HttpRequest, token: str) -> User | None:
        if user := tokens.bearer_of(request):
            limits.spend(user)
            # A move must not wait for this, and whoever moves has just looked at the board.
            if not request.path.endswith("/actions"):
                presence.program_heard(user)
        return user
