"""Getting back in after forgetting a password."""

from typing import Any

from allauth.account.adapter import get_adapter
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.views import PasswordResetConfirmView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from accounts import devices, mail, networks, resets, too_many
from accounts.allowances import Allowance
from accounts.forms import ForgottenForm, ResetPasswordForm

REQUESTS = Allowance("reset_requests", most=60, seconds=60 * 60)
"""From one address."""


def forgotten(request: HttpRequest) -> HttpResponse:
    form = ForgottenForm(request.POST if request.method == "POST" else None)
    was_asked = False
    if settings.MAIL_ENABLED and form.is_valid():
        with too_many.shown_on(form, request):
            REQUESTS.spend(networks.of_request(request))
            resets.mail_links(form.cleaned_data["email"], mail.site_address(request))
            was_asked = True
    context = {
        "form": form,
        "was_asked": was_asked,
        "has_mail": settings.MAIL_ENABLED,
        "hours": resets.HOURS,
        "no_address": "" if mail.site_address(request) else mail.NO_ADDRESS,
    }
    return render(request, "accounts/forgotten.html", context)


class ChoosePassword(PasswordResetConfirmView):
    form_class: Any = ResetPasswordForm
    template_name = "accounts/choose_password.html"
    token_generator = resets.tokens
    success_url = "/"

    def form_valid(self, form: Any) -> HttpResponse:
        response = super().form_valid(form)
        get_adapter(self.request).login(self.request, form.user)
        devices.remember(form.user, self.request, response)
        messages.success(self.request, _("Your password has been changed."))
        return response
