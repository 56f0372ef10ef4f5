"""What a view asks of its visitor, and where it sends one who falls short."""

from collections.abc import Callable
from functools import wraps
from urllib.parse import urlencode

from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.history.admission import Admission, admit
from games.models import Game
from games.screen.shared_device import as_held, hold_in
from games.services import access, snapshots


def personal_page(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Only read, only by someone signed in, and never from a cache."""
    return require_safe(never_cache(login_required(view)))


def visit_or_404(request: HttpRequest, game_id: int) -> access.Visit:
    hold = hold_in(request.GET)
    try:
        visit = access.visit(game_id, request.user, hold.seat)
    except Game.DoesNotExist:
        raise Http404 from None
    if not visit.game.started:
        raise Http404
    return as_held(visit, hold, snapshots.latest(visit.game)) if hold.seat else visit


def admitted(view: Callable[[HttpRequest, Admission], HttpResponse]) -> Callable[..., HttpResponse]:
    """For looking back at a game. A refusal is the same whether or not the game exists."""

    @require_safe
    @never_cache
    @wraps(view)
    def guarded(request: HttpRequest, game_id: int) -> HttpResponse:
        try:
            admission = admit(game_id, request.user, request.GET.get("key", ""))
        except Game.DoesNotExist:
            if request.user.is_authenticated:
                raise Http404 from None
            return redirect_to_login(request.get_full_path())
        return view(request, admission)

    return guarded


def has_account(request: HttpRequest) -> bool:
    return request.user.is_authenticated and not request.user.is_guest


def sign_up_first(destination: str) -> HttpResponse:
    return redirect(f"{reverse('account_signup')}?{urlencode({'next': destination})}")
