"""The pages for a substitute's link and for a vacation."""

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.views import signed_in_user
from games.clocks import links, seating, vacations
from games.clocks.wording import terms_of
from games.core.pages import has_account, personal_form, sign_up_first
from games.core.refusals import Refused
from games.wording.rulesets import WORDING


class VacationForm(forms.Form):
    days = forms.IntegerField(
        label=gettext_lazy("Days away, from now"), min_value=1, max_value=vacations.DAYS_A_YEAR
    )


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def substitute(request: HttpRequest, token: str) -> HttpResponse:
    link = links.find(token)
    if link is None:
        return render(request, "clocks/substitute_gone.html", status=404)
    game = link.seat.game
    if end := links.end_of(link):
        has_sat = request.user.is_authenticated and seating.has_sat(signed_in_user(request), game)
        if has_sat and request.method == "POST":
            return redirect(game)
        gone = {"reason": end.label, "game": game if has_sat else None}
        return render(request, "clocks/substitute_gone.html", gone, status=410)
    if request.method == "POST":
        if not has_account(request):
            return sign_up_first(request.path)
        try:
            return redirect(seating.accept(token, signed_in_user(request)))
        except Refused as refusal:
            messages.warning(request, str(refusal))
            return redirect(request.path)
    context = {
        "table": game.name,
        "title": WORDING[game.ruleset].title,
        "terms": terms_of(game),
        "sender": link.by.display_name,
        "sitter": link.seat.name,
        "has_account": has_account(request),
    }
    return render(request, "clocks/substitute.html", context)


@never_cache
@login_required
def vacation(request: HttpRequest) -> HttpResponse:
    user = signed_in_user(request)
    form = VacationForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            vacations.begin(user, form.cleaned_data["days"])
            return redirect("games:vacation")
        except Refused as refusal:
            form.add_error("days", str(refusal))
    context = {
        "form": form,
        "current": vacations.current(user),
        "days_left": vacations.days_left(user),
        "days_a_year": vacations.DAYS_A_YEAR,
    }
    return render(request, "clocks/vacation.html", context)


@personal_form
def come_back(request: HttpRequest) -> HttpResponse:
    vacations.end(signed_in_user(request))
    messages.success(request, _("Welcome back. Your clocks are running again."))
    return redirect("games:vacation")
