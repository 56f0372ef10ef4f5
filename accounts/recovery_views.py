"""The pages that letters link to: verifying an address, and getting back in."""

from typing import Any

from allauth.account.adapter import get_adapter
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.views import PasswordResetConfirmView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts import mail, resets
from accounts.forms import ForgottenForm, NewPasswordForm
from accounts.rate_limits import rate_limit


@never_cache
def verify(request: HttpRequest, key: str) -> HttpResponse:
    """It takes a button, because mail scanners open links."""
    owner = mail.addressee(key)
    if owner is None or request.method != "POST":
        status = 200 if owner else 404
        return render(request, "accounts/verify.html", {"owner": owner}, status=status)
    mail.mark_verified(owner)
    messages.success(request, _("Your mail address is confirmed."))
    return redirect("account_settings" if request.user == owner else "/")


@rate_limit("reset_password")
def forgotten(request: HttpRequest) -> HttpResponse:
    form = ForgottenForm(request.POST if request.method == "POST" else None)
    was_asked = settings.MAIL_ENABLED and form.is_valid()
    if was_asked:
        resets.mail_links(form.cleaned_data["email"], mail.site_address(request))
    context = {
        "form": form,
        "was_asked": was_asked,
        "has_mail": settings.MAIL_ENABLED,
        "hours": resets.HOURS,
    }
    return render(request, "accounts/forgotten.html", context)


class ChoosePassword(PasswordResetConfirmView):
    form_class: Any = NewPasswordForm
    template_name = "accounts/choose_password.html"
    token_generator = resets.tokens
    success_url = "/"

    def form_valid(self, form: Any) -> HttpResponse:
        response = super().form_valid(form)
        # Whoever else had the old password may have made one.
        form.user.tokens.all().delete()
        get_adapter(self.request).login(self.request, form.user)
        messages.success(self.request, _("Your password has been changed."))
        return response
