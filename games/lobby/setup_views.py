"""The form that changes a lobby. `new_game` has the one that opens it."""

from collections.abc import Callable

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.views import signed_in_user
from games.core.models import Game, Status
from games.core.pages import has_account
from games.core.refusals import Refused
from games.lobby import services as lobby
from games.lobby.forms import SetupForm
from games.lobby.setups import Setup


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

    form = SetupForm(request.POST) if request.method == "POST" else SetupForm.of_game(game)
    form, saved = carry_out(form, save)
    return (
        redirect(saved)
        if saved
        else render(request, "lobby/edit.html", {"form": form, "game": game})
    )


def carry_out(form: SetupForm, save: Callable[[Setup], Game]) -> tuple[SetupForm, Game | None]:
    """The form to show again, and the game if it was saved. A preset's button saves nothing."""
    if "preset" in form.data:
        return form.with_preset(form.data["preset"]), None
    if form.is_valid():
        try:
            return form, save(form.setup())
        except Refused as refusal:
            form.add_error(None, str(refusal))
    return form, None
