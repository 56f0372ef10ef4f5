"""The addresses that belong to no feature."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.templatetags.static import static
from django.utils import translation
from django.views.decorators.http import require_POST, require_safe
from django.views.i18n import set_language

from games.notices import destinations


@require_safe
def favicon(request: HttpRequest) -> HttpResponse:
    """For pages that name no icon, such as the admin's."""
    return redirect(static("favicon.svg"))


@require_POST
def switch_language(request: HttpRequest) -> HttpResponse:
    """Django's cookie decides the language of pages. Notices have no cookie to go by."""
    chosen = request.POST.get("language")
    if request.user.is_authenticated and chosen in dict(settings.LANGUAGES):
        with translation.override(chosen):
            destinations.remember_site(request, request.user)
    return set_language(request)
