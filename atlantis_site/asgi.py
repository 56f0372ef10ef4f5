"""The whole site as one ASGI application: static files, pages and sockets."""

import os
from typing import Any

from channels.layers import get_channel_layer
from channels.routing import ProtocolTypeRouter, URLRouter
from django.conf import settings
from django.contrib.staticfiles.handlers import ASGIStaticFilesHandler
from django.core.asgi import get_asgi_application
from django.core.handlers.asgi import ASGIHandler
from django.core.signals import request_finished
from django.db import connections
from django.dispatch import receiver
from django.urls import re_path
from servestatic import ServeStaticASGI

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "atlantis_site.settings")
pages = get_asgi_application()

# These import models, which need Django to be set up.
from channels.security.websocket import WebsocketDenier  # noqa: E402

from atlantis_site import occupancy, static_files  # noqa: E402
from atlantis_site.sockets import SocketAuthentication  # noqa: E402
from games.api import urls as api  # noqa: E402
from games.routing import websocket_urlpatterns  # noqa: E402


@receiver(request_finished, sender=ASGIHandler)
def close_request_connections(**kwargs: Any) -> None:
    """Sockets share a thread and keep its connection; a request's thread ends with it."""
    connections.close_all()


def with_static_files(application: Any) -> Any:
    if settings.DEBUG:
        return ASGIStaticFilesHandler(application)
    return ServeStaticASGI(
        application,
        root=static_files.publish(),
        prefix=settings.STATIC_URL,
        immutable_file_test=lambda path, url: True,
    )


if settings.CLAIMS_DATABASE:
    occupancy.as_web_process()
    get_channel_layer().has_every_socket = not settings.REDIS_URL

no_such_socket = re_path("", WebsocketDenier.as_asgi())
sockets = [*websocket_urlpatterns, *api.websocket_urlpatterns, no_such_socket]

application = ProtocolTypeRouter(
    {
        "http": with_static_files(pages),
        "websocket": SocketAuthentication(URLRouter(sockets)),
    }
)
