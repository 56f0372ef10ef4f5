from django.contrib import messages
from django.contrib.auth import login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from accounts import admission, guests
from accounts.models import Admission
from accounts.rate_limits import rate_limit
from accounts.views import signed_in_user
from games.engine import rulesets
from games.services.lobby import quick_start
from games.views.seeds import seed_and_commitment


@rate_limit("play_now")
def play_now(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("/")
    ruleset = request.POST.get("ruleset", "")
    if ruleset not in rulesets.CURRENT:
        messages.error(request, _("Choose a game."))
        return redirect("/")
    if not request.user.is_authenticated:
        if admission.current() != Admission.OPEN:
            messages.info(request, _("This site has no guests. Sign in to play."))
            return redirect("account_login")
        login(request, guests.create())
        messages.info(request, _("Sign up to keep this game.") + " " + guests.expiry_notice())
    user, ticket = signed_in_user(request), request.POST.get("ticket", "")
    return redirect(quick_start.play_now(user, ruleset, *seed_and_commitment(request), ticket))
