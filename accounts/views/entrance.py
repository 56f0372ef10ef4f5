"""Signing up, in and out, on allauth's views."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from allauth.account import views as allauth_views
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.views import View

from accounts import admission, names
from accounts.allowances import TooManyRequests
from accounts.forms import (
    SignInForm,
    SignUpForm,
)
from accounts.views.verification import offer_verification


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
