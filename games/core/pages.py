"""What the views of every feature share: who is asking, and how to answer them."""

from collections.abc import Callable
from urllib.parse import urlencode

from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from games.core import access, snapshots
from games.core.models import Game
from games.core.shared_device import as_held, hold_in


def personal_page(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Only read, only by someone signed in, and never from a cache."""
    return require_safe(never_cache(login_required(view)))


def personal_form(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Only posted to, and only by someone signed in."""
    return require_POST(login_required(view))


def visit_or_404(request: HttpRequest, game_id: int) -> access.Visit:
    hold = hold_in(request.GET)
    try:
        visit = access.visit(game_id, request.user, hold.seat)
    except Game.DoesNotExist:
        raise Http404 from None
    if not visit.game.started:
        raise Http404
    return as_held(visit, hold, snapshots.latest(visit.game)) if hold.seat else visit


def has_account(request: HttpRequest) -> bool:
    return request.user.is_authenticated and not request.user.is_guest


def sign_up_first(destination: str) -> HttpResponse:
    return redirect(f"{reverse('account_signup')}?{urlencode({'next': destination})}")


def is_htmx(request: HttpRequest) -> bool:
    return "HX-Request" in request.headers


def go(request: HttpRequest, url: str) -> HttpResponse:
    """Take the whole window there, whether it or one of its parts was asking."""
    return HttpResponseClientRedirect(url) if is_htmx(request) else redirect(url)


def site_of(request: HttpRequest) -> str:
    """What such a link starts with: the site's public address, if it has been given one."""
    return settings.SITE_URL or request.build_absolute_uri("/").rstrip("/")
