"""Declaring that an account is a bot's, and taking that back."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from accounts import bots, names, too_many
from accounts.forms import BotForm
from accounts.guests import account_required
from accounts.views import signed_in_user


@never_cache
@sensitive_post_parameters()
@account_required
def bot_page(request: HttpRequest) -> HttpResponse:
    user = signed_in_user(request)
    posted = request.POST if request.method == "POST" else None
    form = BotForm(user, posted, initial={"is_bot": not user.is_bot})
    with too_many.shown_on(form, request):
        form.is_valid()
    if form.is_valid():
        try:
            bots.declare(user, is_bot=form.cleaned_data["is_bot"])
        except bots.Objected:
            messages.error(request, _("Nothing was changed."))
            return redirect("account_bot")
        news = _("Others now see you as %(name)s.")
        messages.success(request, news % {"name": user.display_name})
        return redirect("account_settings")
    context = {
        "form": form,
        "obstacles": bots.obstacles(user),
        "labelled": names.of_bot(user.username),
    }
    return render(request, "accounts/bot.html", context)
