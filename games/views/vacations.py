from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts.views import signed_in_user
from games.forms.vacations import VacationForm
from games.services.clocks import vacations
from games.services.refusals import Refused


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


@require_POST
@login_required
def come_back(request: HttpRequest) -> HttpResponse:
    vacations.end(signed_in_user(request))
    messages.success(request, _("Welcome back. Your clocks are running again."))
    return redirect("games:vacation")
