"""The organiser's forms. One that is refused comes back with all that was typed."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.models import User
from accounts.views import signed_in_user
from games.core.pages import has_account, sign_up_first
from games.core.refusals import Refused
from games.engine import rulesets
from games.tournaments import access, organising
from games.tournaments.forms import (
    SUGGESTED,
    CorrectionForm,
    ExtendForm,
    ReasonForm,
    RemoveForm,
    TermsForm,
)
from games.tournaments.models import Part, RoundTable, Tournament
from games.tournaments.terms import A_DAY

a_form = require_http_methods(["GET", "HEAD", "POST"])


def organisers(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @a_form
    @never_cache
    @login_required
    @wraps(view)
    def admitted(request: HttpRequest, tournament_id: int, **numbers: int) -> HttpResponse:
        user = signed_in_user(request)
        try:
            tournament = access.find(tournament_id, user)
        except Tournament.DoesNotExist:
            raise Http404 from None
        if tournament.organiser_id != user.pk:
            messages.warning(request, _("Only the organiser can do that."))
            return redirect(tournament)
        return view(request, tournament, user, **numbers)

    return admitted


@a_form
@never_cache
def new(request: HttpRequest) -> HttpResponse:
    if not has_account(request):
        return sign_up_first(request.path)
    form = TermsForm(
        _posted(request), initial=SUGGESTED | {"ruleset": next(iter(rulesets.CURRENT))}
    )
    if form.is_valid():
        try:
            return redirect(organising.create(signed_in_user(request), form.terms()))
        except Refused as refusal:
            form.add_error(None, str(refusal))
    return render(request, "tournaments/terms_form.html", {"form": form})


@organisers
def edit(request: HttpRequest, tournament: Tournament, user: User) -> HttpResponse:
    form = (
        TermsForm(request.POST) if request.method == "POST" else TermsForm.of_tournament(tournament)
    )
    return _answer(
        request,
        tournament,
        form,
        lambda: organising.edit(tournament.pk, user, form.terms()),
        "terms_form",
    )


@organisers
def extend(request: HttpRequest, tournament: Tournament, user: User) -> HttpResponse:
    form = ExtendForm(_posted(request), initial={"unit": 1 if tournament.is_live else A_DAY})

    def save() -> None:
        organising.extend(tournament.pk, user, form.minutes(), form.cleaned_data["reason"])

    return _answer(request, tournament, form, save, "extend")


@organisers
def remove(request: HttpRequest, tournament: Tournament, user: User) -> HttpResponse:
    others = tournament.entrants.exclude(part=Part.REMOVED).exclude(user=user)
    form = RemoveForm(_posted(request), list(others.select_related("user")))

    def save() -> None:
        chosen = form.cleaned_data
        organising.remove(tournament.pk, user, chosen["player"], chosen["reason"])

    return _answer(request, tournament, form, save, "remove")


@organisers
def correct(
    request: HttpRequest, tournament: Tournament, user: User, round_number: int, table_number: int
) -> HttpResponse:
    over = RoundTable.objects.filter(round__tournament=tournament).exclude(ending="")
    table = over.filter(round__number=round_number, number=table_number).first()
    if table is None:
        raise Http404
    entrants = tournament.entrants.select_related("user").in_bulk(table.entrants)
    form = CorrectionForm(_posted(request), table, [entrants[one].name for one in table.entrants])

    def save() -> None:
        places, reason = form.places(), form.cleaned_data["reason"]
        organising.correct(tournament.pk, user, round_number, table_number, places, reason)

    return _answer(request, tournament, form, save, "correct", table=table)


@organisers
def cancel(request: HttpRequest, tournament: Tournament, user: User) -> HttpResponse:
    form = ReasonForm(_posted(request))

    def save() -> None:
        organising.cancel(tournament.pk, user, form.cleaned_data["reason"])

    return _answer(request, tournament, form, save, "cancel")


def _posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def _answer(
    request: HttpRequest,
    tournament: Tournament,
    form: forms.Form,
    save: Callable[[], None],
    template: str,
    **context: Any,
) -> HttpResponse:
    if form.is_valid():
        try:
            save()
            return redirect(tournament)
        except Refused as refusal:
            form.add_error(None, str(refusal))
    context |= {"form": form, "tournament": tournament}
    return render(request, f"tournaments/{template}.html", context)
