import logging
import time

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin

from accounts import networks, refusals, tokens
from accounts.allowances import TooManyRequests
from atlantis_site import metrics, request_rate
from games.api import problems

logger = logging.getLogger("atlantis_site.requests")


class MeasuringMiddleware(MiddlewareMixin):
    """Times and logs each request, under its route: a path can hold a token."""

    def process_request(self, request: HttpRequest) -> None:
        request.META["atlantis.began"] = time.perf_counter()

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        seconds = time.perf_counter() - request.META["atlantis.began"]
        route = f"/{request.resolver_match.route}" if request.resolver_match else "unrouted"
        metrics.REQUESTS.labels(route, response.status_code).observe(seconds)
        fields = {
            "method": request.method,
            "route": route,
            "status_code": response.status_code,
            "milliseconds": round(seconds * 1000, 1),
            "user": request.META.get("atlantis.user"),
        }
        logger.info("%(method)s %(route)s %(status_code)s", fields, extra=fields)
        return response


class CompressionMiddleware(GZipMiddleware):
    """Against BREACH, Django pads what it compresses at random, and masks the CSRF token.

    The answer to a form is left alone, since it can show a secret beside what was typed.
    """

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if request.method != "GET" or response.streaming:
            return response
        return super().process_response(request, response)


class BodySizeMiddleware(MiddlewareMixin):
    """Refuses a large body under any server. `serve` has done so before reading it."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        length = request.headers.get("Content-Length", "")
        if length.isdecimal() and int(length) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            return HttpResponse(render_to_string("413.html"), status=413)
        return None


class RequestRateMiddleware(MiddlewareMixin):
    """Monitors must always get their answer."""

    exempt = ("/healthz", "/metrics")

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        if request.path in self.exempt:
            return None
        request.META["atlantis.user"] = request.user.pk
        user = tokens.bearer_of(request) or request.user
        person = request_rate.person(user.pk, networks.of_request(request))
        is_api = request.path.startswith("/api/")
        try:
            request_rate.spend(person, is_api=is_api)
        except TooManyRequests as error:
            return problems.explain(request, error) if is_api else refusals.answer(request, error)
        return None
