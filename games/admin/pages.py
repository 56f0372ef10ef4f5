from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse


def page(request: HttpRequest, name: str, status: int = 200, **context: Any) -> HttpResponse:
    """A page that is ours and not Django's, in the admin's frame."""
    context = admin.site.each_context(request) | context
    return TemplateResponse(request, f"admin/desk/{name}.html", context, status=status)
