"""The form that opens a lobby, and that changes one."""

from collections.abc import Callable

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.views import signed_in_user
from games.core.models import Game, Status
from games.core.pages import has_account, sign_up_first
from games.core.refusals import Refused
from games.engine import rulesets
from games.lobby import services as lobby
from games.lobby import table_names
from games.lobby.forms import SetupForm
from games.lobby.pace_form import FRIENDLY
from games.lobby.setups import Setup


@never_cache
def new(request: HttpRequest) -> HttpResponse:
    if not has_account(request):
        return sign_up_first(request.get_full_path())
    user = signed_in_user(request)
    asked = request.GET.get("ruleset")
    initial = FRIENDLY | {
        "name": table_names.suggested(user.username),
        "ruleset": asked if asked in rulesets.CURRENT else next(iter(rulesets.CURRENT)),
    }
    return _form_page(request, SetupForm(initial=initial), lambda setup: lobby.create(user, setup))


@never_cache
def edit(request: HttpRequest, game_id: int) -> HttpResponse:
    if not request.user.is_authenticated:
        return redirect_to_login(request.path)
    game = get_object_or_404(Game, pk=game_id)
    if not lobby.admits(game, request.user.pk):
        raise Http404
    if game.status != Status.LOBBY:
        if request.method == "POST":
            messages.warning(request, _("The lobby has closed, so your changes were not saved."))
        return redirect("games:lobby", game_id)
    if not has_account(request) or game.host_id not in (request.user.pk, None):
        messages.error(request, _("Only the host can do that."))
        return redirect(game)

    def save(setup: Setup) -> Game:
        try:
            lobby.edit(game_id, signed_in_user(request), setup)
        except lobby.NotInvited:
            raise Http404 from None
        return game

    return _form_page(request, SetupForm.of_game(game), save, back=game.get_absolute_url())


def _form_page(
    request: HttpRequest, form: SetupForm, save: Callable[[Setup], Game], back: str = ""
) -> HttpResponse:
    if request.method == "POST":
        form = SetupForm(request.POST)
        if "preset" in request.POST:
            form = form.with_preset(request.POST["preset"])
        elif form.is_valid():
            try:
                return redirect(save(form.setup()))
            except Refused as refusal:
                form.add_error(None, str(refusal))
    context = {"form": form, "back": back, "max_hosted": lobby.MAX_HOSTED}
    return render(request, "lobby/setup.html", context)
