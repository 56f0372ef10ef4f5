"""What a view asks of its visitor, and where it sends one who falls short."""

from collections.abc import Callable
from urllib.parse import urlencode

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe


def personal_page(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Only read, only by someone signed in, and never from a cache."""
    return require_safe(never_cache(login_required(view)))


def has_account(request: HttpRequest) -> bool:
    return request.user.is_authenticated and not request.user.is_guest


def sign_up_first(destination: str) -> HttpResponse:
    return redirect(f"{reverse('account_signup')}?{urlencode({'next': destination})}")
