"""A form whose page was opened before its browser signed in or out. What was typed is kept."""

from urllib.parse import parse_qs, urlsplit

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _

from games.core.pages import is_htmx

TYPED = ("name", "label", "text", "notes", "reason", "answer", "email")
"""The fields that hold a person's own words."""


class StaleFormsMiddleware(MiddlewareMixin):
    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if is_htmx(request) or request.path.startswith("/api/"):
            return response
        if response.status_code == 405 and request.method == "GET":
            # The address of a form's button, from the browser's history or after signing in.
            response.content = render(request, "405.html").content
        elif _is_ours(request) and _sends_to_sign_in(response) and request.user.is_anonymous:
            # Signing in would lead on to the form's address, without the form.
            sign_in = reverse("account_login", query={"next": page_of(request) or "/"})
            return _page(request, "signed_out.html", {"sign_in": sign_in})
        return response


def after_signing_in(request: HttpRequest) -> HttpResponse:
    """Signing in renews the CSRF token, which spoils the forms of every page that was open."""
    if is_htmx(request):
        advice = _("Nothing was changed. You have signed in since this page was opened. Reload it.")
        return HttpResponse(advice, content_type="text/plain; charset=utf-8", status=403)
    fields = [
        (name, value)
        for name, values in request.POST.lists()
        for value in values
        if name != "csrfmiddlewaretoken"
    ]
    can_be_echoed = not request.FILES and not any("password" in name for name, _value in fields)
    may_resend = _is_ours(request) and can_be_echoed
    return _page(request, "403_csrf.html", {"may_resend": may_resend, "fields": fields})


def page_of(request: HttpRequest) -> str:
    """The page of this site from which the request came, if the browser says."""
    referer = request.headers.get("Referer", "")
    return referer if url_has_allowed_host_and_scheme(referer, request.get_host()) else ""


def _page(request: HttpRequest, template: str, context: dict[str, object]) -> HttpResponse:
    typed = [text for name in TYPED if _is_ours(request) and (text := request.POST.get(name))]
    context |= {"typed": typed, "back": page_of(request)}
    response = render(request, template, context, status=403)
    add_never_cache_headers(response)
    return response


def _is_ours(request: HttpRequest) -> bool:
    """Whether one of this site's pages sent the form. Django has refused any other origin."""
    return request.method == "POST" and "Origin" in request.headers


def _sends_to_sign_in(response: HttpResponse) -> bool:
    target = urlsplit(response.get("Location", ""))
    doors = (reverse("account_login"), reverse("account_signup"), reverse("admin:login"))
    return target.path in doors and "next" in parse_qs(target.query)
