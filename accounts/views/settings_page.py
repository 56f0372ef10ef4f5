"""The page of one's own account, and the forms that it leads to."""

from contextlib import suppress

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import logout, update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from accounts import devices, mail, names, services, too_many
from accounts.allowances import Allowance, TooManyRequests
from accounts.forms import (
    AddressForm,
    ChangePasswordForm,
    ConfirmedForm,
    HidingForm,
    NameForm,
    TimeZoneForm,
)
from accounts.guests import account_required, expiry_warning, is_guest
from accounts.views import signed_in_user
from accounts.views.verification import offer_verification

RENAMES = Allowance("renames", most=10, seconds=60 * 60)
ADDRESS_CHANGES = Allowance("address_changes", most=10, seconds=60 * 60)


@never_cache
@login_required
def account_settings(request: HttpRequest) -> HttpResponse:
    if is_guest(request):
        return render(request, "accounts/guest.html", {"expiry_warning": expiry_warning()})
    return _page(request)


@account_required
def change_name(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("account_settings")
    user = signed_in_user(request)
    form = NameForm(user, request.POST)
    try:
        if _is_accepted(request, form, RENAMES):
            services.rename(user, form.cleaned_data["username"])
            return _saved(request, _("Your name has been changed."))
    except services.NameTaken:
        form.add_error("username", names.LOOKS_TAKEN)
    return _page(request, name_form=form)


@sensitive_post_parameters()
@account_required
def change_address(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("account_settings")
    form = AddressForm(signed_in_user(request), request.POST)
    if not _is_accepted(request, form, ADDRESS_CHANGES):
        return _page(request, address_form=form)
    services.change_address(signed_in_user(request), form.cleaned_data["email"])
    response = _saved(request, _("Your mail address has been updated."))
    # The address is saved by now, so this is no moment for "nothing was changed".
    with suppress(TooManyRequests):
        offer_verification(request)
    return response


@account_required
def change_time_zone(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("account_settings")
    form = TimeZoneForm(request.POST)
    if not form.is_valid():
        return _page(request, zone_form=form)
    services.change_time_zone(signed_in_user(request), form.cleaned_data["time_zone"])
    return _saved(request, _("Your time zone has been changed."))


@account_required
def change_hiding(request: HttpRequest) -> HttpResponse:
    form = HidingForm(request.POST)
    if request.method != "POST" or not form.is_valid():
        return redirect("account_settings")
    services.change_hiding(signed_in_user(request), form.cleaned_data["is_hiding"])
    if form.cleaned_data["is_hiding"]:
        return _saved(request, _("Others no longer see when you are around."))
    return _saved(request, _("Others now see when you are around."))


@sensitive_post_parameters()
@account_required
def change_password(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("account_settings")
    user = signed_in_user(request)
    form = ChangePasswordForm(user, request.POST)
    if not _is_accepted(request, form):
        return _page(request, password_form=form)
    services.change_password(user, form.cleaned_data["password1"])
    update_session_auth_hash(request, user)
    response = _saved(request, _("Your password has been changed."))
    devices.remember(user, request, response)
    return response


@never_cache
@sensitive_post_parameters()
@account_required
def delete_account(request: HttpRequest) -> HttpResponse:
    user = signed_in_user(request)
    form = ConfirmedForm(user, request.POST if request.method == "POST" else None)
    is_needed = services.is_last_superuser(user)
    if is_needed or not _is_accepted(request, form):
        return render(request, "accounts/delete.html", {"form": form, "is_needed": is_needed})
    try:
        services.delete(user)
    except services.LastSuperuser:
        return redirect("account_delete")
    logout(request)
    messages.success(request, _("Your account has been deleted."))
    return redirect("/")


def _is_accepted(request: HttpRequest, form: Form, allowance: Allowance | None = None) -> bool:
    """Whether the form is valid and within the limits. If not, it has the reason."""
    with too_many.shown_on(form, request):
        if form.is_valid() and allowance:
            allowance.spend(request.user.pk)
    return form.is_valid()


def _page(request: HttpRequest, **refused: Form) -> HttpResponse:
    user = signed_in_user(request)
    forms = {
        "name_form": NameForm(user, initial={"username": user.username}),
        "address_form": AddressForm(user, initial={"email": user.email}),
        "zone_form": TimeZoneForm(initial={"time_zone": user.time_zone}),
        "hiding_form": HidingForm(initial={"is_hiding": user.is_hiding}),
        "password_form": ChangePasswordForm(user),
    }
    for form in refused.values():
        # The page is long: bring the first mistake into view.
        first = next((field for field in form if field.errors), next(iter(form)))
        first.field.widget.attrs["autofocus"] = True
    facts = {
        "has_mail": settings.MAIL_ENABLED,
        "is_verified": bool(mail.verified_address(user)),
    }
    return render(request, "accounts/settings.html", {**facts, **forms, **refused})


def _saved(request: HttpRequest, message: str) -> HttpResponse:
    messages.success(request, message)
    return redirect("account_settings")
