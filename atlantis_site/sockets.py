"""Decides who a socket speaks for."""

from typing import Any

from channels.auth import AuthMiddlewareStack
from channels.security.websocket import WebsocketDenier
from django.conf import settings
from django.http.request import split_domain_port, validate_host

DEFAULT_PORTS = {"http": ":80", "https": ":443"}


class SocketAuthentication:
    """Puts the session's user in the scope, for sockets opened by this site's own pages.

    Browsers send cookies with a socket whichever site's page opened it, so one from another
    origin is refused. A client that names no origin is no browser: it gets in, without cookies.
    """

    def __init__(self, application: Any) -> None:
        self.application = AuthMiddlewareStack(application)

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        headers = dict(scope["headers"])
        application = self.application
        if b"origin" not in headers:
            scope = {**scope, "headers": [h for h in scope["headers"] if h[0] != b"cookie"]}
        elif not is_our_origin(
            headers[b"origin"].decode("latin-1"), headers.get(b"host", b"").decode("latin-1")
        ):
            application = WebsocketDenier.as_asgi()
        await application(scope, receive, send)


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
