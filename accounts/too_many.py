"""Telling somebody who has overspent an allowance how long to wait."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from accounts.allowances import TooManyRequests

SHOWN_ON_FORM = "atlantis.refusal"


def answer(request: HttpRequest, refusal: TooManyRequests) -> HttpResponse:
    """A page, or for htmx a line that static/site/too-many.js shows over the page."""
    if "HX-Request" in request.headers:
        response = HttpResponse(in_words(refusal), content_type="text/plain; charset=utf-8")
    else:
        response = HttpResponse(render_to_string("429.html", {"refusal": refusal}, request))
    return marked(response, refusal)


@contextmanager
def shown_on(form: BaseForm, request: HttpRequest) -> Iterator[None]:
    """A refusal ends the block and becomes the form's error, so what was typed is kept."""
    try:
        yield
    except TooManyRequests as refusal:
        form.add_error(None, in_words(refusal))
        # For `AllowanceMiddleware`, which sets the status.
        request.META[SHOWN_ON_FORM] = refusal


def marked(response: HttpResponse, refusal: TooManyRequests) -> HttpResponse:
    response.status_code = 429
    response["Retry-After"] = refusal.retry_after
    return response


def in_words(refusal: TooManyRequests) -> str:
    return _("Too many tries.") + " " + refusal.advice
