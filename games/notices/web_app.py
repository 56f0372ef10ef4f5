"""What a browser needs to install the site, and to show pushes while it is closed."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

HEADER_COLOUR = "#0b2033"


@require_safe
@cache_control(no_cache=True)
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {
            "src": static(f"icons/app-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    content = {
        "id": "/",
        "name": "Atlantis",
        "description": _("Play Survive and Escape from Atlantis with friends"),
        "start_url": "/",
        "display": "standalone",
        "theme_color": HEADER_COLOUR,
        "background_color": HEADER_COLOUR,
        "icons": icons,
    }
    return JsonResponse(content, content_type="application/manifest+json")


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """Not a static file: its address sets its scope, and must stay the same across versions."""
    return render(request, "notices/service-worker.js", content_type="text/javascript")
