import logging
import time

from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from atlantis_site.monitoring import metrics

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
