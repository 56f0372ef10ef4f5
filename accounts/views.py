from collections.abc import Callable
from contextlib import suppress
from typing import Any, cast

from allauth.account import views as allauth_views
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import logout, update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.db import IntegrityError
from django.forms import Form
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views import View
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from accounts import admission, mail, names, services
from accounts.allowances import TooManyRequests
from accounts.forms import (
    AddressForm,
    ConfirmedForm,
    NameForm,
    PasswordForm,
    SignInForm,
    SignUpForm,
    TimeZoneForm,
)
from accounts.guests import account_required, expiry_notice, is_guest
from accounts.models import User
from accounts.rate_limits import rate_limit


class Entrance(View):
    """For visitors and guests. Someone who has signed in to an account is sent on."""

    get_authenticated_redirect_url: Callable[[], str]

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if request.user.is_authenticated and not request.user.is_guest:
            return redirect(self.get_authenticated_redirect_url())
        return super().dispatch(request, *args, **kwargs)


class SignUp(Entrance, allauth_views.SignupView):  # type: ignore[misc]
    form_class = SignUpForm

    def is_open(self) -> bool:
        return self._admits(spend=False)

    def closed(self) -> HttpResponse:
        context = {"came_by_link": "token" in self.kwargs}
        return render(self.request, "account/signup_closed.html", context, status=403)

    def form_valid(self, form: SignUpForm) -> Any:
        if not self._admits(spend=True):
            return self.closed()
        try:
            response = super().form_valid(form)
        except IntegrityError:
            # Someone took the name after the form had checked it.
            form.add_error("username", names.TAKEN)
            return self.form_invalid(form)
        with suppress(TooManyRequests):
            offer_verification(self.request)
        return response

    def _admits(self, *, spend: bool) -> bool:
        token, destination = self.kwargs.get("token", ""), self.get_next_url() or ""
        return admission.admits(token, destination, spend=spend)


class SignIn(Entrance, allauth_views.LoginView):  # type: ignore[misc]
    form_class = SignInForm


class SignOut(allauth_views.LogoutView):  # type: ignore[misc]
    def get(self, request: HttpRequest) -> HttpResponse:
        """A link signs nobody out: it leads to the page that has the button."""
        return redirect("account_settings" if request.user.is_authenticated else "/")


@never_cache
@login_required
def account_settings(request: HttpRequest) -> HttpResponse:
    if is_guest(request):
        return render(request, "accounts/guest.html", {"expiry_notice": expiry_notice()})
    return settings_page(request)


@account_required
@rate_limit("change_name")
def change_name(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("account_settings")
    form = NameForm(request.POST)
    if not form.is_valid():
        return settings_page(request, name_form=form)
    try:
        services.rename(signed_in_user(request), form.cleaned_data["username"])
    except services.NameTaken:
        form.add_error("username", names.TAKEN)
        return settings_page(request, name_form=form)
    return saved(request, _("Your name has been changed."))


@sensitive_post_parameters()
@account_required
@rate_limit("manage_email")
def change_address(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("account_settings")
    form = AddressForm(signed_in_user(request), request.POST)
    if not form.is_valid():
        return settings_page(request, address_form=form)
    services.change_address(signed_in_user(request), form.cleaned_data["email"])
    response = saved(request, _("Your mail address has been updated."))
    # The address is saved by now, so this is no moment for "nothing was changed".
    with suppress(TooManyRequests):
        offer_verification(request)
    return response


@account_required
def verify_again(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        offer_verification(request)
    return redirect("account_settings")


def offer_verification(request: HttpRequest) -> None:
    user = signed_in_user(request)
    if not settings.MAIL_ENABLED or not user.email or mail.verified_address(user):
        return
    if mail.ask_to_verify(user, mail.site_address(request)):
        news = _("To confirm your address, open the link that we sent to %(address)s.")
        messages.info(request, news % {"address": user.email})
    else:
        news = _("The mail to confirm your address could not be sent. Try again from your account.")
        messages.warning(request, news)


@account_required
def change_time_zone(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("account_settings")
    form = TimeZoneForm(request.POST)
    if not form.is_valid():
        return settings_page(request, zone_form=form)
    services.change_time_zone(signed_in_user(request), form.cleaned_data["time_zone"])
    return saved(request, _("Your time zone has been changed."))


@sensitive_post_parameters()
@account_required
@rate_limit("change_password")
def change_password(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("account_settings")
    user = signed_in_user(request)
    form = PasswordForm(user=user, data=request.POST)
    if not form.is_valid():
        return settings_page(request, password_form=form)
    form.save()
    update_session_auth_hash(request, user)
    return saved(request, _("Your password has been changed."))


@never_cache
@sensitive_post_parameters()
@account_required
@rate_limit("delete_account")
def delete_account(request: HttpRequest) -> HttpResponse:
    user = signed_in_user(request)
    form = ConfirmedForm(user, request.POST if request.method == "POST" else None)
    is_needed = services.is_last_superuser(user)
    if is_needed or not form.is_valid():
        return render(request, "accounts/delete.html", {"form": form, "is_needed": is_needed})
    services.delete(user)
    logout(request)
    messages.success(request, _("Your account has been deleted."))
    return redirect("/")


def settings_page(request: HttpRequest, **refused: Form) -> HttpResponse:
    user = signed_in_user(request)
    forms = {
        "name_form": NameForm(initial={"username": user.username}),
        "address_form": AddressForm(user, initial={"email": user.email}),
        "zone_form": TimeZoneForm(initial={"time_zone": user.time_zone}),
        "password_form": PasswordForm(user=user),
    }
    for form in refused.values():
        # The page is long: bring the first mistake into view.
        form.fields[next(iter(form.errors))].widget.attrs["autofocus"] = True
    facts = {
        "has_mail": settings.MAIL_ENABLED,
        "is_verified": bool(mail.verified_address(user)),
    }
    return render(request, "accounts/settings.html", {**facts, **forms, **refused})


def saved(request: HttpRequest, message: str) -> HttpResponse:
    messages.success(request, message)
    return redirect("account_settings")


def signed_in_user(request: HttpRequest) -> User:
    return cast("User", request.user)
