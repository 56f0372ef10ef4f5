"""A lobby's page, by its own address or its invite link. htmx asks for the part that changes."""

from urllib.parse import urlsplit

import segno
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh

from games.clocks.wording import terms_of
from games.core import access, game_lists
from games.core.models import Game, Status
from games.core.models.seat import BOT_NAMES, SeedOrigin
from games.core.pages import go, has_account, is_htmx, site_of
from games.lobby import news as lobby_news
from games.lobby import services as lobby
from games.lobby.cards import card_of
from games.lobby.setups import objection

LOOPBACK = {"localhost", "127.0.0.1", "::1"}


@require_safe
@never_cache
def show(request: HttpRequest, game_id: int) -> HttpResponse:
    if game_id in lobby_news.tell(request):
        return go(request, reverse("games:home"))
    game = _find(pk=game_id)
    if game is None or not lobby.admits(game, request.user.pk):
        if is_htmx(request):
            return HttpResponseClientRefresh()
        raise Http404
    if game.started:
        return go(request, game.get_absolute_url())
    if game.status == Status.CANCELLED:
        return closed(request, "cancelled")
    return _page(request, game)


@require_safe
@never_cache
def invited(request: HttpRequest, token: str) -> HttpResponse:
    game = _find(invite=token)
    if game is None:
        return closed(request, "revoked")
    if request.user.is_authenticated and game.seats.filter(user=request.user).exists():
        return go(request, game.get_absolute_url())
    if game.started:
        is_open = access.is_open_to_all(game)
        return closed(request, "started", watch=game.get_absolute_url() if is_open else "")
    if game.status == Status.CANCELLED:
        return closed(request, "cancelled")
    return _page(request, game, token)


def closed(request: HttpRequest, why: str, watch: str = "") -> HttpResponse:
    if is_htmx(request):
        return HttpResponseClientRefresh()
    status = 404 if why == "revoked" else 200
    return render(request, "lobby/closed.html", {"why": why, "watch": watch}, status=status)


def _find(**lookup: object) -> Game | None:
    return game_lists.with_seats().filter(**lookup).first()


def _qr_code(url: str) -> SafeString:
    """Black on white in either theme, which is what cameras expect."""
    svg = segno.make_qr(url).svg_inline(
        omitsize=True, svgclass="qr", light="#fff", title=_("QR code of the invite link")
    )
    return SafeString(svg)


def _page(request: HttpRequest, game: Game, token: str = "") -> HttpResponse:
    card = card_of(game, request.user.pk)
    site = site_of(request)
    context = {
        "lobby": card,
        "commitment": game.commitment,
        "terms": terms_of(game),
        "site": site,
        "token": token,
        "page_url": site + request.path,
        "has_account": has_account(request),
        "sends_no_seed": not (card.me.is_host if card.me else has_account(request)),
    }
    if card.me:
        lobby_news.watch(request, game)
        invite_url = site + reverse("games:invite", args=[game.invite])
        seat = next(seat for seat in game.seats.all() if seat.pk == card.me.seat_id)
        context |= {
            "game": game,
            "own_seed": seat.seed if seat.seed_origin == SeedOrigin.ANSWER else "",
            "invite_url": invite_url,
            "qr_code": _qr_code(invite_url),
            "is_local": urlsplit(site).hostname in LOOPBACK,
            "objection": objection(game.rules, len(card.sitters), game.options),
            "bots": {level: BOT_NAMES[level] for level in lobby.BOT_LEVELS},
        }
    return render(request, "lobby/room.html" if is_htmx(request) else "lobby/page.html", context)
