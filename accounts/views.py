from collections.abc import Callable
from typing import Any, cast

from allauth.account import views as allauth_views
from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.db import IntegrityError
from django.forms import Form
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views import View
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from accounts import names, services
from accounts.forms import AddressForm, NameForm, PasswordForm, SignInForm, SignUpForm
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

    def form_valid(self, form: SignUpForm) -> Any:
        try:
            return super().form_valid(form)
        except IntegrityError:
            # Someone took the name after the form had checked it.
            form.add_error("username", names.TAKEN)
            return self.form_invalid(form)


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


@account_required
@rate_limit("manage_email")
def change_address(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("account_settings")
    form = AddressForm(request.POST)
    if not form.is_valid():
        return settings_page(request, address_form=form)
    services.change_address(signed_in_user(request), form.cleaned_data["email"])
    return saved(request, _("Your mail address has been updated."))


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


def settings_page(request: HttpRequest, **refused: Form) -> HttpResponse:
    user = signed_in_user(request)
    forms = {
        "name_form": NameForm(initial={"username": user.username}),
        "address_form": AddressForm(initial={"email": user.email}),
        "password_form": PasswordForm(user=user),
    }
    for form in refused.values():
        # The page is long: bring the first mistake into view.
        form.fields[next(iter(form.errors))].widget.attrs["autofocus"] = True
    return render(request, "accounts/settings.html", {**forms, **refused})


def saved(request: HttpRequest, message: str) -> HttpResponse:
    messages.success(request, message)
    return redirect("account_settings")


def signed_in_user(request: HttpRequest) -> User:
    return cast("User", request.user)
