"""Links that a visitor passes on to other people."""

from django.conf import settings
from django.http import HttpRequest


def site_of(request: HttpRequest) -> str:
    """What such a link starts with: the site's public address, if it has been given one."""
    return settings.SITE_URL or request.build_absolute_uri("/").rstrip("/")
