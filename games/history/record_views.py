"""Downloading and uploading a game's record, and the fairness page."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from accounts.allowances import Allowance
from accounts.guests import account_required
from accounts.views import signed_in_user
from games.core.models import Game
from games.engine.errors import BadRecord
from games.engine.record import read_record, write_record
from games.history import import_errors, importing
from games.history.access import ReplayAccess, admitted
from games.history.forms import UploadForm
from games.history.records import NotOver, check_of, record_of

UPLOADS = Allowance("uploads", most=30, seconds=3600)


@admitted
def record(request: HttpRequest, access: ReplayAccess) -> HttpResponse:
    game = access.visit.game
    try:
        text = write_record(record_of(game))
    except NotOver:
        raise Http404 from None
    saved_as = content_disposition_header(True, f"atlantis-{game.pk}.json")
    return HttpResponse(text, "application/json", headers={"Content-Disposition": saved_as})


@admitted
def fairness(request: HttpRequest, access: ReplayAccess) -> HttpResponse:
    game, seats = access.visit.game, access.visit.seats
    own = next((seat for seat in seats if seat.user == request.user), None)
    context: dict[str, Any] = {"game": game, "access": access, "own": own}
    if game.is_over:
        context |= check_of(game)._asdict()
    return render(request, "history/fairness.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@account_required
def upload(request: HttpRequest) -> HttpResponse:
    user = signed_in_user(request)
    form = UploadForm(request.POST, request.FILES) if request.method == "POST" else UploadForm()
    if form.is_valid():
        UPLOADS.spend(user.pk)
        data = form.cleaned_data["file"].read()
        try:
            game = importing.import_record(read_record(data), user)
        except BadRecord as error:
            form.add_error("file", import_errors.explain(error, data))
        except importing.TooManyImports:
            text = _("You have imported {limit} games, which is the most that one person may.")
            form.add_error(None, text.format(limit=importing.MAX_IMPORTS))
        else:
            return redirect("games:replay", game.pk)
    imported = Game.objects.filter(host=user, is_imported=True).order_by("-pk")
    context = {
        "form": form,
        "imported": imported,
        "most_actions": importing.MAX_ACTIONS,
        "most_imports": importing.MAX_IMPORTS,
    }
    return render(request, "history/import.html", context)


@require_POST
@account_required
def discard(request: HttpRequest, game_id: int) -> HttpResponse:
    try:
        importing.discard(game_id, signed_in_user(request))
    except Game.DoesNotExist:
        raise Http404 from None
    return redirect("games:import")
