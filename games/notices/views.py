"""The page on which a person chooses their notices, and the link in a letter that stops them."""

from collections.abc import Callable

from django.conf import settings
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.allowances import Allowance
from accounts.guests import account_required
from accounts.views import signed_in_user
from games.notices import browsers, delivery, destinations, outbox
from games.notices.forms import BrowserForm, KindsForm, QuietHoursForm, WebhookForm
from games.notices.models import WEBHOOKS, Destination, Recipient, Transport
from games.notices.transports import mail, push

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
    if browsers.is_signed_out(destination):
        messages.error(request, _("That browser is signed out, so nothing is sent to it."))
        return redirect("games:notice_settings")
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
    transport, url = form.cleaned_data["transport"], form.cleaned_data["url"]
    return _add(request, lambda: destinations.add(signed_in_user(request), transport, url))


@require_http_methods(["POST", "PUT"])
def add_browser(request: HttpRequest) -> HttpResponse:
    """A person turns push on with POST. With PUT, a page's script says what its browser holds."""
    return _turn_on(request) if request.method == "POST" else _recognise(request)


@account_required
def _turn_on(request: HttpRequest) -> HttpResponse:
    subscription = BrowserForm(request.POST).subscription()
    if subscription is None:
        messages.error(request, _("This browser's push subscription cannot be used."))
        return redirect("games:notice_settings")
    user = signed_in_user(request)
    return _add(request, lambda: browsers.turn_on(user, request.session, subscription))


def _recognise(request: HttpRequest) -> HttpResponse:
    user = signed_in_user(request) if request.user.is_authenticated else None
    fields = QueryDict(request.body)
    subscription = BrowserForm(fields).subscription()
    # A subscription belongs to the key that it was made for. Some browsers do not say which.
    if subscription and fields.get("site_key") not in (None, push.public_key()):
        if user and browsers.forget(user, subscription):
            news = _(
                "This site’s key has changed. Turn push on again, under Notices in your account."
            )
            messages.warning(request, news)
        subscription = None
    own = browsers.recognise(user, request.session, subscription)
    is_known = subscription is not None and browsers.is_known(subscription)
    return JsonResponse({"destination": own and own.pk, "isKnown": is_known})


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


def _add(request: HttpRequest, add: Callable[[], None]) -> HttpResponse:
    try:
        add()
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
        (one, KindsForm(initial={"kinds": one.kinds}, auto_id=False), browsers.is_signed_out(one))
        for one in user.destinations.order_by("pk")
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
