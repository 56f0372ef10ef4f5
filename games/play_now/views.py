from django.contrib import messages
from django.contrib.auth import login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from accounts import admission, guests, networks
from accounts.allowances import Allowance, spend_all
from accounts.models import Admission
from accounts.views import signed_in_user
from games.core.refusals import Refused
from games.engine import rulesets
from games.lobby.draw import seed_and_commitment
from games.play_now import difficulty
from games.play_now import services as quick_start

GAMES_A_MINUTE = Allowance("play_now_minute", most=10, seconds=60)
GAMES_AN_HOUR = Allowance("play_now_hour", most=60, seconds=60 * 60)


def play_now(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("/")
    ruleset = request.POST.get("ruleset", "")
    if ruleset not in rulesets.CURRENT:
        messages.error(request, _("Choose a game."))
        return redirect("/")
    level = request.POST.get("difficulty", "")
    try:
        difficulty.check(level)
    except Refused as refusal:
        messages.error(request, str(refusal))
        return redirect("/")
    if not request.user.is_authenticated:
        if admission.current() != Admission.OPEN:
            messages.info(request, _("This site has no guests. Sign in to play."))
            return redirect("account_login")
        guests.ARRIVALS.spend(networks.of_request(request))
        login(request, guests.create())
        messages.info(request, _("Sign up to keep this game.") + " " + guests.expiry_warning())
    spend_all((GAMES_A_MINUTE, request.user.pk), (GAMES_AN_HOUR, request.user.pk))
    user, ticket = signed_in_user(request), request.POST.get("ticket", "")
    seed, commitment = seed_and_commitment(request)
    return redirect(quick_start.play_now(user, ruleset, seed, commitment, ticket, level))
