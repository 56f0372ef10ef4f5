"""Proving that a mail address is one's own."""

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts import mail
from accounts.guests import account_required
from accounts.views import signed_in_user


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


@account_required
def verify_again(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        offer_verification(request)
    return redirect("account_settings")


def offer_verification(request: HttpRequest) -> None:
    user = signed_in_user(request)
    if not settings.MAIL_ENABLED or not user.email or mail.verified_address(user):
        return
    site = mail.site_address(request)
    if not site:
        messages.warning(request, mail.NO_ADDRESS)
    elif mail.ask_to_verify(user, site):
        news = _("To confirm your address, open the link that we sent to %(address)s.")
        messages.info(request, news % {"address": user.email})
    else:
        news = _("The mail to confirm your address could not be sent. Try again from your account.")
        messages.warning(request, news)
