from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin

from accounts import too_many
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
        return too_many.answer(request, error) if isinstance(error, TooManyRequests) else None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        refusal = request.META.get(too_many.SHOWN_ON_FORM)
        return too_many.marked(response, refusal) if refusal else response
