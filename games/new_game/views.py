from functools import partial

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts import too_many
from accounts.models import User
from accounts.views import signed_in_user
from games.core.models import Game
from games.core.pages import has_account, sign_up_first
from games.engine import rulesets
from games.invitations import people
from games.invitations.picking_views import invite_all
from games.lobby import table_names
from games.lobby.forms import SetupForm
from games.lobby.setup_views import carry_out
from games.new_game import presets, services
from games.new_game.presets import Preset

SUGGESTED = 12


@never_cache
def new(request: HttpRequest) -> HttpResponse:
    if not has_account(request):
        return sign_up_first(request.get_full_path())
    user = signed_in_user(request)
    rival = _rival(request, user)
    offered = presets.for_a_challenge() if rival else presets.for_a_table(user)
    ticked = people.picked(user, request.POST.getlist("people"))
    form = (
        SetupForm(request.POST) if request.method == "POST" else _blank(request, user, offered[0])
    )
    if "table" in request.POST:
        chosen = (preset.values for preset in offered if preset.key == request.POST["table"])
        form = form.with_values(next(chosen, {}))
    save = partial(services.challenge, user, rival) if rival else partial(services.open_table, user)
    with too_many.shown_on(form, request):
        form, game = carry_out(form, save)
        if game:
            return _opened(request, game, rival, ticked)
    context = {
        "form": form,
        "rival": rival,
        "unanswered": rival and services.open_challenge(user, rival),
        "presets": [(preset, preset.matches(form)) for preset in offered],
        "is_unfolded": bool(form.errors) or "preset" in request.POST,
        "offered": [] if rival else people.played_with(user, SUGGESTED),
        "ticked": ticked,
    }
    return render(request, "new_game/page.html", context)


def _rival(request: HttpRequest, user: User) -> User | None:
    if "challenge" not in request.GET:
        return None
    for person in people.picked(user, [request.GET["challenge"]]):
        if person != user and not person.deletion_due:
            return person
    raise Http404


def _blank(request: HttpRequest, user: User, preset: Preset) -> SetupForm:
    initial = {
        "name": table_names.suggested(user.username),
        "ruleset": next(iter(rulesets.CURRENT)),
    }
    initial |= preset.values
    if (asked := request.GET.get("ruleset")) in rulesets.CURRENT:
        initial["ruleset"] = asked
    return SetupForm(initial=initial)


def _opened(
    request: HttpRequest, game: Game, rival: User | None, ticked: list[User]
) -> HttpResponse:
    if rival:
        messages.success(request, _("%(name)s has been invited.") % {"name": rival})
    elif not game.is_shared:
        invite_all(request, game.pk, ticked)
    return redirect(game)
