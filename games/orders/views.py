"""A player's private corner of a table: standing defence, notes and tags."""

from collections.abc import Callable
from typing import Any

from django.contrib import messages
from django.forms import Form
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.views import signed_in_user
from games.core import snapshots
from games.core.models import Game
from games.core.pages import is_htmx, personal_form, personal_page, visit_or_404
from games.engine.state import Step, View
from games.orders import services as orders
from games.orders import standing_orders
from games.orders.forms import DefenceForm, NotesForm, TagForm
from games.wording.explorers import explorer_name


def own_seat_or_404(request: HttpRequest, game_id: int) -> tuple[Game, User, View]:
    """Spectators have no orders, and nor has a device that several people share."""
    visit = visit_or_404(request, game_id)
    if not visit.viewer or visit.game.is_shared:
        raise Http404
    return visit.game, signed_in_user(request), snapshots.latest(visit.game).view(visit.viewer)


@personal_page
def page(request: HttpRequest, game_id: int) -> HttpResponse:
    return _show(request, *own_seat_or_404(request, game_id), request.GET.get("part", ""))


def _saving(
    part: str, name: str, form_for: Callable[[View, QueryDict], Form], save: Callable[..., None]
) -> Callable[..., HttpResponse]:
    """The view that takes one part's form, which its template knows by `name`."""

    @personal_form
    def post(request: HttpRequest, game_id: int) -> HttpResponse:
        game, user, view = own_seat_or_404(request, game_id)
        form = form_for(view, request.POST)
        if not form.is_valid():
            return _show(request, game, user, view, part, **{name: form})
        save(game.pk, user, **form.cleaned_data)
        if is_htmx(request):
            return _show(request, game, user, view, part, is_saved=True)
        messages.success(request, _("Saved."))
        return redirect("games:orders", game.pk)

    return post


defence = _saving("defence", "defence_form", DefenceForm, orders.set_defence)
notes = _saving("notes", "notes_form", lambda view, data: NotesForm(data), orders.set_notes)
tag = _saving("tags", "tag_form", TagForm, orders.set_tag)


def _show(
    request: HttpRequest, game: Game, user: User, view: View, part: str, **shown: Any
) -> HttpResponse:
    """The whole page; for htmx, one part of it."""
    if not is_htmx(request) or part not in ("defence", "notes", "tags"):
        part = "page"
    return render(request, f"orders/{part}.html", forms_of(game, user, view) | shown)


def forms_of(game: Game, user: User, view: View) -> dict[str, Any]:
    kept = orders.of(game, user)
    return {
        "game": game,
        "has_defences": Step.DEFEND in game.rules.steps and not game.is_over,
        "answers_at_once": standing_orders.answers_at_once(game),
        "defence_form": DefenceForm(view, initial=vars(kept)),
        "notes_form": NotesForm(initial=vars(kept)),
        "tag_form": TagForm(view),
        "tags": [(name, explorer_name(name), text) for name, text in sorted(kept.tags.items())],
    }
