"""Pages in the admin that are ours and not Django's."""

from typing import Any

from django.contrib import admin
from django.http import Http404, HttpRequest, HttpResponse
from django.template.response import TemplateResponse


def page(request: HttpRequest, name: str, status: int = 200, **context: Any) -> HttpResponse:
    """A page that is ours and not Django's, in the admin's frame."""
    context = admin.site.each_context(request) | context
    return TemplateResponse(request, f"desk/{name}.html", context, status=status)


def no_shortcut(request: HttpRequest, rest: str) -> HttpResponse:
    """In place of “view on site”, which checks no permission and would hand out secret links."""
    raise Http404
