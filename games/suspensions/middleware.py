"""A browser that a suspension has signed out says so, until somebody signs out of it or in."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin

from accounts import suspensions
from games.core.pages import is_htmx

STILL_OPEN = ("account_login", "games:unsubscribe")


class SuspensionMiddleware(MiddlewareMixin):
    def process_view(self, request: HttpRequest, *view: object) -> HttpResponse | None:
        is_for_a_page = is_htmx(request) or "text/html" in request.headers.get("Accept", "")
        if not is_for_a_page or request.user.is_authenticated or not request.resolver_match:
            return None
        name = request.resolver_match.view_name
        if name in STILL_OPEN or not (subject := suspensions.subject_of(request.session)):
            return None
        if name == "account_logout" and request.method == "POST":
            request.session.flush()
            return None
        if is_htmx(request):
            return HttpResponse(status=403, headers={"HX-Refresh": "true"})
        response = render(request, "suspensions/page.html", {"subject": subject}, status=403)
        add_never_cache_headers(response)
        return response
