"""A form that is sent twice is carried out once, and both sendings get the same answer.

Django masks the CSRF token afresh for every page, so the same token with the same values is the
same form sent again. That needs no script, and nothing of a view or a template.

A browser drops its first request when a second tap sends another. So the first must be seen
through without it, and its answer kept whole, since its cookies may be those that sign in.
"""

import asyncio
import base64
import hashlib
import pickle
import time
from typing import Any, NamedTuple

from cryptography.fernet import Fernet
from django.conf import settings
from django.contrib import messages
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac
from django.utils.deprecation import MiddlewareMixin

LONGEST_SECONDS = 60
"""How long a repeat waits for a first sending, whose process may have been killed."""
KEPT_SECONDS = 5 * 60
REFUSAL_KEPT_SECONDS = 3
"""Long enough for a second tap. Whatever stood in the way may soon be gone."""
POLL_SECONDS = 0.05
_UNDER_WAY = b""


class Sending(NamedTuple):
    key: str
    lock: Fernet
    """An answer can hold a session or an API token, so only the same form can unlock it."""

    @classmethod
    def of(cls, request: HttpRequest) -> "Sending":
        files = []
        for name, file in request.FILES.items():
            files.append((name, hashlib.sha256(file.read()).hexdigest()))  # type: ignore[union-attr]
            file.seek(0)  # type: ignore[union-attr]
        # A page that outlives an answer counts them, so that saying "yes" twice is not a repeat.
        answers = request.headers.get("X-Answers-Seen")
        form = ascii((request.get_full_path(), list(request.POST.lists()), files, answers))
        digest = salted_hmac(__name__, form, algorithm="sha512").digest()
        return cls(f"form:{digest[:32].hex()}", Fernet(base64.urlsafe_b64encode(digest[32:])))


class RepeatsMiddleware(MiddlewareMixin):
    """It must stand outside whatever sets a cookie."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        browser = request.COOKIES.get(settings.CSRF_COOKIE_NAME)
        if request.method != "POST" or not browser or "csrfmiddlewaretoken" not in request.POST:
            return None
        sending = Sending.of(request)
        while not cache.add(sending.key, _UNDER_WAY, LONGEST_SECONDS):
            if kept := cache.get(sending.key):
                browsers, answer = pickle.loads(sending.lock.decrypt(kept))
                # Or another site could sign a visitor in, by having them repeat its own form.
                return answer if browser in browsers else None
            time.sleep(POLL_SECONDS)
        request.META["atlantis.sending"] = sending
        return None

    def process_view(self, request: HttpRequest, *view: object) -> None:
        if "atlantis.sending" in request.META:
            request.META["atlantis.unread"] = len(messages.get_messages(request))

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        sending: Sending | None = request.META.get("atlantis.sending")
        if sending is None:
            return response
        if response.status_code >= 400 or response.streaming:
            cache.delete(sending.key)  # Another try may fare better.
            return response
        # Signing in changes the cookie, and a repeat may come before or after it arrives.
        browsers = {request.COOKIES[settings.CSRF_COOKIE_NAME]}
        if renewed := response.cookies.get(settings.CSRF_COOKIE_NAME):
            browsers.add(renewed.value)
        for browser in browsers:
            _make_latest(sending, browser)
        kept = sending.lock.encrypt(pickle.dumps((browsers, response)))
        is_refusal = _has_only_complained(request) and not request.session.modified
        cache.set(sending.key, kept, REFUSAL_KEPT_SECONDS if is_refusal else KEPT_SECONDS)
        return response


def _has_only_complained(request: HttpRequest) -> bool:
    said = list(messages.get_messages(request))[request.META.get("atlantis.unread", 0) :]
    return bool(said) and all(message.level >= messages.WARNING for message in said)


def _make_latest(sending: Sending, browser: str) -> None:
    """Only a browser's last form can be repeated: to block, unblock and block is three things."""
    latest = f"last-form:{salted_hmac(__name__, browser).hexdigest()}"
    if (before := cache.get(latest)) and before != sending.key:
        cache.delete(before)
    cache.set(latest, sending.key, KEPT_SECONDS)


def seeing_posts_through(application: Any) -> Any:
    """Django stops when its client leaves, perhaps after the view but before saving the session."""

    async def patient(scope: dict[str, Any], receive: Any, send: Any) -> None:
        has_body = False

        async def receive_body() -> Any:
            nonlocal has_body
            if has_body:
                await asyncio.Future()
            event = await receive()
            has_body = event["type"] == "http.request" and not event.get("more_body")
            return event

        await application(scope, receive_body if scope["method"] == "POST" else receive, send)

    return patient
