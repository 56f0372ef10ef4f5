"""Every way that a request can fail, as JSON with a stable code."""

import re
from collections.abc import Sequence
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from ninja import errors

from accounts import tokens
from accounts.allowances import TooManyRequests
from accounts.models import User
from games.api.replies import Problem, encode, respond
from games.core import play
from games.core.models import Game
from games.core.refusals import Refused
from games.engine.errors import BadNotation
from games.engine.violations import Violation
from games.history.records import NotOver
from games.lobby import services as lobby
from games.wording.errors import say


class NotStarted(Exception):
    pass


class WrongSeat(Exception):
    def __init__(self, own: Sequence[int | None]) -> None:
        self.own = own


class Invalid(Exception):
    def __init__(self, fields: dict[str, list[str]]) -> None:
        self.fields = fields


def explain(request: HttpRequest, error: Any) -> HttpResponse:
    """The reply to an exception. One that is our own fault is raised again, for Django to log."""
    match error:
        case errors.AuthenticationError():
            advice = _("Send a valid token, in the header “Authorization: Bearer TOKEN”.")
            message = tokens.suspension_of_bearer(request) or advice
            response = respond(Problem("bad_token", message), 401)
            response["WWW-Authenticate"] = "Bearer"
            return response
        case TooManyRequests(retry_after=seconds):
            message = _("Too many requests. Try again in %(seconds)d s.") % {"seconds": seconds}
            response = respond(Problem("rate_limited", message), 429)
            response["Retry-After"] = seconds
            return response
        case Game.DoesNotExist() | lobby.NotInvited() | play.NotSeated():
            message = _("There is no such game, or you have no seat at it.")
            return respond(Problem("no_such_game", message), 404)
        case NotStarted():
            return respond(Problem("not_started", _("This game has not started.")), 409)
        case NotOver():
            return respond(Problem("not_over", _("A game has no record until it is over.")), 409)
        case User.DoesNotExist():
            return respond(Problem("no_such_player", _("There is no such player.")), 404)
        case WrongSeat(own=own):
            message = _("Give the seat that resigns, from among yours: %(seats)s.")
            return respond(
                Problem("wrong_seat", message % {"seats": ", ".join(map(str, own))}), 409
            )
        case Refused():
            return respond(Problem("lobby_refused", str(error)), 409)
        case play.Stale(current=current, is_repeat=repeat):
            message = _("The game is at seq %(seq)d, so nothing was changed.") % {
                "seq": current.seq
            }
            return respond(Problem("stale", message, seq=current.seq, repeat=repeat), 409)
        case Violation():
            rule = re.sub("(?<!^)(?=[A-Z])", "_", type(error).__name__).lower()
            return respond(Problem("illegal_action", say(error), rule=rule), 422)
        case BadNotation():
            return respond(Problem("bad_notation", say(error)), 422)
        case errors.ValidationError():
            return _invalid({_field(each["loc"]): [each["msg"]] for each in error.errors})
        case Invalid():
            return _invalid(error.fields)
        case errors.HttpError(__cause__=Invalid() as cause):
            return _invalid(cause.fields)
        case errors.HttpError(status_code=400):
            return respond(Problem("bad_json", _("The request's body is not JSON.")), 400)
    raise error


def _field(location: tuple[str | int, ...]) -> str:
    return next(part for part in reversed(location) if isinstance(part, str))


def _invalid(fields: dict[str, list[str]]) -> HttpResponse:
    message = "; ".join(f"{name}: {' '.join(reasons)}" for name, reasons in fields.items())
    return respond(Problem("invalid", message, fields=fields), 422)


BY_STATUS = {
    400: ("bad_request", gettext_lazy("The request is malformed.")),
    404: ("not_found", gettext_lazy("The API has no such address. See /api/v1/docs.")),
    405: ("wrong_method", gettext_lazy("This address does not take that method.")),
    413: ("too_large", gettext_lazy("The request's body is too large.")),
    500: ("server_error", gettext_lazy("The server failed. Look at the game before retrying.")),
}


def for_status(status: int) -> bytes:
    code, message = BY_STATUS[status]
    return encode(Problem(code, str(message)))


class JsonProblemsMiddleware(MiddlewareMixin):
    """For the failures that Django answers itself, which would otherwise be pages."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        is_page = response.get("Content-Type") != "application/json"
        if request.path.startswith("/api/") and is_page and response.status_code in BY_STATUS:
            response.content = for_status(response.status_code)
            response["Content-Type"] = "application/json"
            response["Content-Length"] = len(response.content)
        return response
