"""What holds for every socket: who it speaks for, for how long, and within what limits."""

import asyncio
import time
from collections import Counter
from contextlib import suppress
from typing import Any

from channels.auth import AuthMiddlewareStack
from channels.db import database_sync_to_async
from channels.layers import get_channel_layer
from channels.security.websocket import WebsocketDenier
from django.conf import settings
from django.db import Error
from django.http.request import split_domain_port, validate_host

from accounts import networks, tokens
from accounts.allowances import TooManyRequests
from atlantis_site.bad_requests import strangers
from atlantis_site.monitoring import metrics
from atlantis_site.sockets import sign_ins
from atlantis_site.web import request_rate

SIGNED_OUT = 4403
SUSPENDED = 4423
TOO_FAST = 4429
RECHECK_SECONDS = 300
"""In case word of a sign-out was lost, and for sessions that expire."""
DEFAULT_PORTS = {"http": ":80", "https": ":443"}


class SocketAuthentication:
    """Puts the session's user in the scope, for sockets opened by this site's own pages.

    Browsers send cookies with a socket whichever site's page opened it, so one from another
    origin is refused. A client that names no origin is no browser: it gets in, without cookies.
    """

    def __init__(self, application: Any) -> None:
        self.application = AuthMiddlewareStack(SocketLimits(application))

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        headers = dict(scope["headers"])
        application = self.application
        if b"origin" not in headers:
            scope = {**scope, "headers": [h for h in scope["headers"] if h[0] != b"cookie"]}
        elif not is_our_origin(
            origin := headers[b"origin"].decode("latin-1"),
            headers.get(b"host", b"").decode("latin-1"),
        ):
            # A browser tells a page nothing of why its socket was refused, so the log must.
            strangers.note_origin("socket", origin)
            application = denier("origin")
        await application(scope, receive, send)


class SocketLimits:
    """Refuses a person who opens too many sockets, and puts a guard on the rest."""

    def __init__(self, application: Any) -> None:
        self.application = application
        self.open: Counter[request_rate.Person] = Counter()

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        try:
            person = await database_sync_to_async(admit)(scope)
        except TooManyRequests:
            await denier("request_rate")(scope, receive, send)
            return
        if self.open[person] >= settings.SOCKETS_A_PERSON * person.shares:
            await denier("too_many")(scope, receive, send)
            return
        self.open[person] += 1
        try:
            with metrics.OPEN_SOCKETS.track_inprogress():
                await Guard(scope, receive, send).run(self.application)
        finally:
            self.open[person] -= 1
            if not self.open[person]:
                del self.open[person]


class Guard:
    """Closes one socket when its session ends or it sends too fast. A message costs no query."""

    def __init__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        self.scope, self.from_client, self.to_client = scope, receive, send
        self.is_closed = False
        self.credit, self.counted = float(settings.SOCKET_MESSAGE_BURST), time.monotonic()

    async def run(self, application: Any) -> None:
        if not self.scope["user"].is_authenticated:
            await application(self.scope, self.receive, self.send)
            return
        layer, group = get_channel_layer(), sign_ins.group_of(self.scope["user"].pk)
        channel = await layer.new_channel()
        await layer.group_add(group, channel)
        watch = asyncio.create_task(self.watch_session(layer, group, channel))
        try:
            await application(self.scope, self.receive, self.send)
        finally:
            watch.cancel()
            await layer.group_discard(group, channel)

    async def watch_session(self, layer: Any, group: str, channel: str) -> None:
        while not self.is_closed:
            with suppress(TimeoutError):
                async with asyncio.timeout(RECHECK_SECONDS):
                    await layer.receive(channel)
            # Groups forget their members after a day.
            await layer.group_add(group, channel)
            with suppress(Error):
                key = self.scope["session"].session_key
                if not await database_sync_to_async(sign_ins.is_live)(key):
                    user_id = self.scope["user"].pk
                    is_suspended = await database_sync_to_async(sign_ins.is_suspended)(user_id)
                    await self.close(SUSPENDED if is_suspended else SIGNED_OUT, "signed_out")

    async def receive(self) -> Any:
        while (event := await self.from_client())["type"] == "websocket.receive":
            metrics.SOCKET_MESSAGES.inc()
            if not self.spend():
                await self.close(TOO_FAST, "message_rate")
            if not self.is_closed:
                break
        return event

    async def send(self, event: dict[str, Any]) -> None:
        if not self.is_closed:
            self.is_closed = event["type"] == "websocket.close"
            await self.to_client(event)

    def spend(self) -> bool:
        now = time.monotonic()
        earned = (now - self.counted) * settings.SOCKET_MESSAGES_A_SECOND
        self.credit = min(self.credit + earned, settings.SOCKET_MESSAGE_BURST) - 1
        self.counted = now
        return self.credit >= 0

    async def close(self, code: int, reason: str) -> None:
        if not self.is_closed:
            metrics.SOCKETS_REFUSED.labels(reason).inc()
            await self.send({"type": "websocket.close", "code": code})


def admit(scope: dict[str, Any]) -> request_rate.Person:
    """Count the opening as a request, and say whose it is. Raises `TooManyRequests`."""
    headers = {name.decode("latin-1"): text.decode("latin-1") for name, text in scope["headers"]}
    user = tokens.bearer(tokens.in_header(headers.get("authorization", ""))) or scope["user"]
    address = networks.of_client((scope.get("client") or [""])[0], headers)
    person = request_rate.person(user.pk, address)
    request_rate.spend(person)
    return person


def denier(reason: str) -> Any:
    metrics.SOCKETS_REFUSED.labels(reason).inc()
    return WebsocketDenier.as_asgi()


def is_our_origin(origin: str, host: str) -> bool:
    origin, host = origin.lower(), host.lower()
    if origin in settings.CSRF_TRUSTED_ORIGINS:
        return True
    scheme, _, address = origin.partition("://")
    if scheme not in DEFAULT_PORTS or (settings.HTTPS and scheme != "https"):
        return False
    port = DEFAULT_PORTS[scheme]
    # Another site can point its own name at this machine, so the host must be ours too.
    domain, _ = split_domain_port(host)
    return address.removesuffix(port) == host.removesuffix(port) and validate_host(
        domain, settings.ALLOWED_HOSTS
    )
