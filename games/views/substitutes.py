"""The page that a substitute's link leads to."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.views import signed_in_user
from games.services import seating
from games.services.refusals import Refused
from games.views.access import has_account, sign_up_first
from games.wording.clocks import terms_of
from games.wording.rulesets import WORDING


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def substitute(request: HttpRequest, token: str) -> HttpResponse:
    if request.method == "POST":
        if not has_account(request):
            return sign_up_first(request.path)
        try:
            return redirect(seating.accept(token, signed_in_user(request)))
        except Refused as refusal:
            messages.warning(request, str(refusal))
            return redirect(request.path)
    link = seating.open_link(token)
    if link is None:
        return render(request, "clocks/substitute_gone.html", status=404)
    game = link.seat.game
    context = {
        "table": game.name,
        "title": WORDING[game.ruleset].title,
        "terms": terms_of(game),
        "sender": link.by.username,
        "sitter": link.seat.name,
        "has_account": has_account(request),
    }
    return render(request, "clocks/substitute.html", context)
