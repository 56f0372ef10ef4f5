"""The pages that show tournaments. htmx asks for the part of one that changes."""

from collections.abc import Callable
from functools import wraps
from urllib.parse import urlencode

from django.contrib.auth.views import redirect_to_login
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh

from accounts.views import signed_in_user
from games.core.pages import go, is_htmx, personal_page, site_of
from games.inbox import services as inbox
from games.tournaments import access, export, organising
from games.tournaments.models import UNFINISHED, Tournament
from games.tournaments.page import Page
from games.tournaments.sheet import sheet_of
from games.tournaments.terms import FEWEST_PLAYERS

LISTED_A_PAGE = 20


def with_invite(tournament: Tournament, invite: str) -> str:
    """A query that carries the link's token on, if it is the right one."""
    return (
        f"?{urlencode({'invite': invite})}"
        if constant_time_compare(invite, tournament.invite)
        else ""
    )


def of_tournament(
    view: Callable[[HttpRequest, Tournament], HttpResponse],
) -> Callable[..., HttpResponse]:
    @require_safe
    @never_cache
    @wraps(view)
    def admitted(request: HttpRequest, tournament_id: int) -> HttpResponse:
        try:
            tournament = access.find(tournament_id, request.user, request.GET.get("invite", ""))
        except Tournament.DoesNotExist:
            if is_htmx(request):
                return HttpResponseClientRefresh()
            if "invite" in request.GET:
                return link_revoked(request)
            if not request.user.is_authenticated:
                return redirect_to_login(request.get_full_path())
            raise Http404 from None
        return view(request, tournament)

    return admitted


def link_revoked(request: HttpRequest) -> HttpResponse:
    return render(request, "tournaments/link_revoked.html", status=404)


@personal_page
def listing(request: HttpRequest) -> HttpResponse:
    is_past, visible = "past" in request.GET, access.visible_to(signed_in_user(request))
    found = (
        visible.exclude(status__in=UNFINISHED) if is_past else visible.filter(status__in=UNFINISHED)
    )
    page = Paginator(found, LISTED_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "tournaments/list.html", {"page": page, "is_past": is_past})


@of_tournament
def show(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    asked_round, is_whole = request.GET.get("round", ""), "all" in request.GET
    page = Page(sheet_of(tournament), request.user.pk, asked_round, is_whole)
    if game_id := _new_live_game(request, page):
        return go(request, reverse("games:table", args=[game_id]))
    if request.user.is_authenticated and not is_htmx(request):
        inbox.mark_read(request.user, request.user.news.filter(path=tournament.get_absolute_url()))
    is_insider = page.sheet.may_share(request.user.pk)
    link = with_invite(
        tournament, tournament.invite if is_insider else request.GET.get("invite", "")
    )
    context = _context(request, page) | {
        "link": link,
        "share_url": link and site_of(request) + tournament.get_absolute_url() + link,
        "may_correct": page.is_organiser and organising.is_correctable(tournament),
        "fewest": FEWEST_PLAYERS,
    }
    return render(request, f"tournaments/{'live' if is_htmx(request) else 'page'}.html", context)


@of_tournament
def wall(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    context = _context(request, Page(sheet_of(tournament), None))
    return render(
        request, f"tournaments/{'wall_live' if is_htmx(request) else 'wall'}.html", context
    )


@of_tournament
def standings_csv(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    return export.as_csv(sheet_of(tournament))


def _new_live_game(request: HttpRequest, page: Page) -> int | None:
    """One that has started while its player waited on this page. Its clocks are running."""
    known, table = request.headers.get("Known-Game"), page.my_table
    is_waiting = known is not None and page.is_entered and page.tournament.is_live
    return table.game_id if is_waiting and table and str(table.game_id) != known else None


def _context(request: HttpRequest, page: Page) -> dict[str, object]:
    query = with_invite(page.tournament, request.GET.get("invite", ""))
    return {"page": page, "sheet": page.sheet, "tournament": page.tournament, "query": query}
