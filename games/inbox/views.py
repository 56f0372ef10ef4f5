from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from accounts.views import signed_in_user
from games.core.models import Game
from games.core.pages import personal_form, personal_page, visit_or_404
from games.inbox import reading, services
from games.inbox.models import KEPT
from games.inbox.waits import waiting_on

NEWS_A_PAGE = 30
MOST_ON_AN_ICON = 10


class GlanceForm(forms.Form):
    """What a page has shown."""

    latest = forms.IntegerField(min_value=0, max_value=2**63 - 1)
    game = forms.IntegerField(min_value=1, max_value=2**63 - 1, required=False)


@personal_page
def inbox(request: HttpRequest) -> HttpResponse:
    user = signed_in_user(request)
    page = Paginator(reading.news_of(user), NEWS_A_PAGE).get_page(request.GET.get("page"))
    items = reading.worded(page)
    services.mark_read(user, user.news.filter(pk__in=[item.news.pk for item in items]))
    return render(request, "inbox/page.html", {"page": page, "items": items, "days": KEPT.days})


@personal_form
def read_all(request: HttpRequest) -> HttpResponse:
    """Up to the newest that the page showed, so that nothing is marked before it is seen."""
    user, form = signed_in_user(request), GlanceForm(request.POST)
    if form.is_valid():
        services.mark_read(user, user.news.filter(pk__lte=form.cleaned_data["latest"]))
    return redirect("games:home")


@personal_form
def glance(request: HttpRequest) -> HttpResponse:
    """An open page asks for the newest news that it has not shown, and says which game it shows."""
    user, form = signed_in_user(request), GlanceForm(request.POST)
    if not form.is_valid():
        return HttpResponseBadRequest()
    if game_id := form.cleaned_data["game"]:
        services.mark_read(user, reading.shown_by_its_page(user, game_id))
    fresh = reading.news_of(user).filter(is_read=False, pk__gt=form.cleaned_data["latest"])
    return render(request, "inbox/toast.html", {"items": reading.worded(fresh[:1])})


@personal_page
def next_game(request: HttpRequest, game_id: int) -> HttpResponse:
    visit_or_404(request, game_id)
    for wait in waiting_on(signed_in_user(request)):
        if wait.game_id != game_id:
            return redirect(Game.objects.get(pk=wait.game_id) if wait.game_id else wait.path)
    messages.info(request, _("No other game is waiting on you."))
    return redirect("games:home")


@require_safe
@cache_control(public=True, max_age=24 * 60 * 60)
def icon(request: HttpRequest, count: int) -> HttpResponse:
    if not 1 <= count <= MOST_ON_AN_ICON:
        raise Http404
    text = count if count < MOST_ON_AN_ICON else "9+"
    return render(request, "inbox/icon.svg", {"count": text}, content_type="image/svg+xml")
