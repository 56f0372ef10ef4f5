"""The page on which a person chooses their notices, and the link in a letter that stops them."""

from django.conf import settings
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.allowances import Allowance
from accounts.guests import account_required
from accounts.views import signed_in_user
from games.forms.notices import BrowserForm, KindsForm, QuietHoursForm, WebhookForm
from games.models.notices import WEBHOOKS, Destination, Recipient, Transport
from games.notices import mail, push
from games.services import outbox
from games.services.notices import delivery, destinations

TRIALS = Allowance("notice_trial", most=10, seconds=60 * 60)
RECENT_NOTICES = 10


@require_safe
@never_cache
@account_required
def notice_settings(request: HttpRequest) -> HttpResponse:
    return _page(request)


@require_safe
@never_cache
@account_required
def recent(request: HttpRequest) -> HttpResponse:
    return render(request, "notices/recent.html", _recent(request))


@require_POST
@account_required
def choose(request: HttpRequest, destination_id: int) -> HttpResponse:
    destination, form = _own(request, destination_id), KindsForm(request.POST)
    if not form.is_valid():
        messages.error(request, _("There is no such kind of notice."))
        return redirect("games:notice_settings")
    destinations.choose(destination, form.cleaned_data["kinds"])
    return _done(request, _("Your choices are saved."))


@require_POST
@account_required
def trial(request: HttpRequest, destination_id: int) -> HttpResponse:
    destination = _own(request, destination_id)
    TRIALS.spend(destination.user_id)
    outbox.trial(destination)
    return _done(request, _("A test is on its way. “Recent notices”, below, shows how it went."))


@require_POST
@account_required
def remove(request: HttpRequest, destination_id: int) -> HttpResponse:
    destination = _own(request, destination_id)
    if destination.transport == Transport.MAIL:
        raise Http404
    destinations.remove(destination)
    return _done(request, _("No more notices will go there."))


@require_POST
@account_required
def add_webhook(request: HttpRequest) -> HttpResponse:
    form = WebhookForm(request.POST)
    if not form.is_valid():
        return _page(request, webhook_form=form)
    return _add(request, form.cleaned_data["transport"], form.cleaned_data["url"])


@require_POST
@account_required
def add_browser(request: HttpRequest) -> HttpResponse:
    form = BrowserForm(request.POST)
    if not form.is_valid():
        messages.error(request, _("This browser's push subscription cannot be used."))
        return redirect("games:notice_settings")
    keys = {name: form.cleaned_data[name] for name in ("p256dh", "auth")}
    return _add(request, Transport.PUSH, form.cleaned_data["url"], keys)


@require_POST
@account_required
def quiet_hours(request: HttpRequest) -> HttpResponse:
    form = QuietHoursForm(request.POST)
    if not form.is_valid():
        return _page(request, quiet_form=form)
    start, end = form.cleaned_data["quiet_from"], form.cleaned_data["quiet_until"]
    destinations.set_quiet_hours(signed_in_user(request), start, end)
    return _done(request, _("Your quiet hours are saved.") if start else _("Quiet hours are off."))


@csrf_exempt  # A mail program posts here with no cookie (RFC 8058); the key is the proof.
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def unsubscribe(request: HttpRequest, key: str) -> HttpResponse:
    user = mail.unsubscriber(key)
    if user is None:
        raise Http404
    if is_done := request.method == "POST":
        destinations.stop_mail(user)
    return render(request, "notices/unsubscribe.html", {"is_done": is_done})


def _own(request: HttpRequest, destination_id: int) -> Destination:
    return get_object_or_404(signed_in_user(request).destinations, pk=destination_id)


def _add(
    request: HttpRequest, transport: str, url: str, keys: dict[str, str] | None = None
) -> HttpResponse:
    try:
        destinations.add(signed_in_user(request), transport, url, keys)
    except destinations.TooManyDestinations:
        refusal = _("You can have %(most)d browsers and webhooks. Remove one first.")
        messages.error(request, refusal % {"most": destinations.MAX_DESTINATIONS})
        return redirect("games:notice_settings")
    return _done(request, _("Added. Send it a test to make sure."))


def _done(request: HttpRequest, text: str) -> HttpResponse:
    destinations.remember_site(request, signed_in_user(request))
    messages.success(request, text)
    return redirect("games:notice_settings")


def _recent(request: HttpRequest) -> dict[str, object]:
    notices = delivery.recent(signed_in_user(request), RECENT_NOTICES)
    return {
        "notices": notices,
        "is_sending": any(notice.due and not notice.attempts for notice in notices),
    }


def _page(request: HttpRequest, **bound_forms: object) -> HttpResponse:
    user = signed_in_user(request)
    recipient = Recipient.of(user)
    rows = [
        (destination, KindsForm(initial={"kinds": destination.kinds}, auto_id=False))
        for destination in user.destinations.order_by("pk")
    ]
    hours = {"quiet_from": recipient.quiet_from, "quiet_until": recipient.quiet_until}
    context = {
        "has_mail_server": settings.MAIL_ENABLED,
        "address": mail.address_of(user),
        "mailboxes": [row for row in rows if row[0].transport == Transport.MAIL],
        "browsers": [row for row in rows if row[0].transport == Transport.PUSH],
        "webhooks": [row for row in rows if row[0].transport in WEBHOOKS],
        "push_key": push.public_key(),
        "webhook_form": WebhookForm(),
        "quiet_form": QuietHoursForm(initial=hours),
        **_recent(request),
        **bound_forms,
    }
    return render(request, "notices/page.html", context)
