"""Signing up, in and out, on allauth's views."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from allauth.account import views as allauth_views
from allauth.account.utils import complete_signup
from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.views.generic import FormView

from accounts import admission, devices, guests, names, namesakes, networks, services, too_many
from accounts.allowances import Allowance, TooManyRequests
from accounts.forms import SignInForm, SignUpForm
from accounts.models import User
from accounts.views.verification import offer_verification

SIGN_UPS = Allowance("sign_ups", most=200, seconds=60 * 60)
"""From one address. A form with a mistake in it is not counted."""


class Entrance(FormView[Any]):
    """For visitors and guests. Someone who has signed in to an account is sent on."""

    get_authenticated_redirect_url: Callable[[], str]

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if request.user.is_authenticated and not request.user.is_guest:
            return redirect(self.get_authenticated_redirect_url())
        response = super().dispatch(request, *args, **kwargs)
        devices.remember(request.user, request, response)
        return response

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        form = self.get_form()
        with too_many.shown_on(form, request):
            if form.is_valid():
                return self.form_valid(form)
        return self.form_invalid(form)


class SignUp(Entrance, allauth_views.SignupView):  # type: ignore[misc]
    form_class = SignUpForm

    def is_open(self) -> bool:
        return self._admits(spend=False)

    def get_initial(self) -> dict[str, Any]:
        return {**super().get_initial(), "username": self._name_as_guest()}

    def closed(self) -> HttpResponse:
        context = {"came_by_link": "token" in self.kwargs}
        return render(self.request, "account/signup_closed.html", context, status=403)

    def form_valid(self, form: SignUpForm) -> Any:
        SIGN_UPS.spend(networks.of_request(self.request))
        user = form.new_user()
        try:
            # Together, so that a link loses a use only to an account that is made.
            with transaction.atomic():
                namesakes.claim(user.username)
                if not self._admits(spend=True):
                    return self.closed()
                user.save()
                services.change_address(user, form.cleaned_data["email"])
        except (ValidationError, IntegrityError):
            # Someone took the name, or its twin, after the form had checked it.
            form.add_error("username", names.LOOKS_TAKEN)
            return self.form_invalid(form)
        verification = settings.ACCOUNT_EMAIL_VERIFICATION
        response = complete_signup(self.request, user, verification, self.get_success_url())
        with suppress(TooManyRequests):
            offer_verification(self.request)
        return response

    def _admits(self, *, spend: bool) -> bool:
        token, destination = self.kwargs.get("token", ""), self.get_next_url() or ""
        was_seated = bool(self._name_as_guest())
        return admission.admits(token, destination, spend=spend, is_seated_guest=was_seated)

    def _name_as_guest(self) -> str:
        user = self.request.user
        return guests.given_name(user) if user.is_authenticated else ""


class SignIn(Entrance, allauth_views.LoginView):  # type: ignore[misc]
    form_class = SignInForm

    def form_valid(self, form: SignInForm) -> Any:
        if guests.is_guest(self.request):
            try:
                guests.guest_signing_in.send(User, guest=self.request.user, user=form.user)
            except ValidationError as objection:
                form.add_error(None, objection)
                return self.form_invalid(form)
        return super().form_valid(form)


class SignOut(allauth_views.LogoutView):  # type: ignore[misc]
    def get(self, request: HttpRequest) -> HttpResponse:
        """A link signs nobody out: it leads to the page that has the button."""
        return redirect("account_settings" if request.user.is_authenticated else "/")

    def post(self, request: HttpRequest) -> HttpResponse:
        # A session can be older than its browser's mark.
        signed_in = request.user
        response: HttpResponse = super().post(request)
        devices.remember(signed_in, request, response)
        return response
