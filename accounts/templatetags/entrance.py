from urllib.parse import urlencode

from django import template
from django.http import HttpRequest
from django.urls import reverse

from accounts.admission import current

register = template.Library()

ENTRANCES = {"account_login", "account_signup", "account_signup_by_link"}


@register.simple_tag
def entrance_url(view_name: str, request: HttpRequest) -> str:
    """The sign-in or sign-up page, remembering where the visitor is, or was going."""
    match = request.resolver_match
    if match and match.view_name in ENTRANCES:
        destination = request.POST.get("next") or request.GET.get("next", "/")
    elif match and request.method == "GET":
        destination = request.get_full_path()
    else:
        destination = "/"
    query = "" if destination == "/" else "?" + urlencode({"next": destination})
    return reverse(view_name) + query


@register.simple_tag
def admission() -> str:
    """Whether sign-up is "open", "invited" or "closed"."""
    return current()
