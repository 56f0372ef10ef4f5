"""Requests that name an address which the site does not know as its own.

That is either another site's page, or this site behind a proxy that it was not told about.
Only the host can tell which, so the page and the log name the setting.
"""

import logging

from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import REASON_BAD_ORIGIN
from django.shortcuts import redirect

from accounts.views.entrance import Entrance
from atlantis_site.bad_requests.faults import UNKNOWN_ORIGIN
from atlantis_site.web import stale_forms
from games.core.pages import has_account, is_htmx

logger = logging.getLogger(__name__)


def note_host(host: str) -> None:
    logger.warning(
        "Refused a request for %.200r. If that is this site's name, set ATLANTIS_URL to its "
        "public address, or add the name to ATLANTIS_ALLOWED_HOSTS.",
        host,
    )


def note_origin(kind: str, origin: str) -> None:
    logger.warning(
        "Refused a %s from %.200r. If that is this site's public address, set ATLANTIS_URL to it.",
        kind,
        origin,
    )


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    origin = request.headers.get("Origin", "")
    if reason != REASON_BAD_ORIGIN % origin:
        if has_account(request) and _is_entrance(request):
            # Signing in is what made this form stale, and its page sends them on.
            return redirect(request.get_full_path())
        return stale_forms.after_signing_in(request)
    note_origin("form", origin)
    if is_htmx(request):
        # The board shows this beside the move that was refused.
        kind = "text/plain; charset=utf-8"
        return HttpResponse(str(UNKNOWN_ORIGIN.advice), content_type=kind, status=403)
    return UNKNOWN_ORIGIN.answer(request.path)


def _is_entrance(request: HttpRequest) -> bool:
    view = request.resolver_match and request.resolver_match.func
    return issubclass(getattr(view, "view_class", object), Entrance)
