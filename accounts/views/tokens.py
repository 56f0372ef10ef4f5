"""Making and revoking tokens for the API."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts import tokens, too_many
from accounts.allowances import Allowance
from accounts.forms import TokenForm
from accounts.guests import account_required
from accounts.views import signed_in_user

TOKENS_MADE = Allowance("tokens", most=20, seconds=60 * 60)


@never_cache
@account_required
def token_page(request: HttpRequest) -> HttpResponse:
    user, new_token = signed_in_user(request), None
    form = TokenForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            with too_many.shown_on(form, request):
                TOKENS_MADE.spend(user.pk)
                # Shown in this very response: a redirect would have to store it somewhere.
                new_token, form = tokens.issue(user, form.cleaned_data["name"]), TokenForm()
        except tokens.TooManyTokens:
            refusal = _("You can have %(most)d tokens. Revoke one first.")
            form.add_error(None, refusal % {"most": tokens.MOST_TOKENS})
    context = {"form": form, "new_token": new_token, "tokens": user.tokens.all()}
    return render(request, "accounts/tokens.html", context)


@account_required
def revoke_token(request: HttpRequest, token_id: int) -> HttpResponse:
    if request.method == "POST":
        tokens.revoke(signed_in_user(request), token_id)
        messages.success(request, _("The token no longer works."))
    return redirect("account_tokens")
