from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin

from accounts.allowances import TooManyRequests


class TimeZoneMiddleware(MiddlewareMixin):
    """Pages show every time in their reader's zone."""

    def process_request(self, request: HttpRequest) -> None:
        if request.user.is_authenticated:
            timezone.activate(request.user.zone)

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        timezone.deactivate()
        return response


class AllowanceMiddleware(MiddlewareMixin):
    """Answers for any view that has overspent an `Allowance`."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, TooManyRequests):
            return None
        response = render(request, "429.html", status=429)
        response["Retry-After"] = error.retry_after
        return response
