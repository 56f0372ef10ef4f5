"""Many views answer both a whole window and, through htmx, one part of it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django_htmx.http import HttpResponseClientRedirect


def is_htmx(request: HttpRequest) -> bool:
    return "HX-Request" in request.headers


def go(request: HttpRequest, url: str) -> HttpResponse:
    """Take the whole window there, whether it or one of its parts was asking."""
    return HttpResponseClientRedirect(url) if is_htmx(request) else redirect(url)
