"""The whole site as one ASGI application: static files, pages and sockets."""

import os
from typing import Any

import django
from channels.layers import get_channel_layer
from channels.routing import ProtocolTypeRouter, URLRouter
from django.conf import settings
from django.contrib.staticfiles.handlers import ASGIStaticFilesHandler
from django.core.signals import request_finished
from django.db import connections
from django.dispatch import receiver
from django.urls import re_path
from servestatic import ServeStaticASGI

from atlantis_site.cli import plain_words

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "atlantis_site.settings")
with plain_words():
    django.setup(set_prefix=False)

# These import models, which need Django to be set up.
from channels.security.websocket import WebsocketDenier

from atlantis_site.bad_requests.reading import Handler
from atlantis_site.installation import finding, founding, occupancy, private_files
from atlantis_site.serving import heartbeat, static_files
from atlantis_site.sockets.guard import SocketAuthentication
from atlantis_site.web import repeats
from games.api import urls as api
from games.urls import websocket_urlpatterns


@receiver(request_finished, sender=Handler)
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
    private_files.by_default()
    with plain_words():
        finding.database()
        finding.current_tables()
        occupancy.as_web_process()
        founding.serve_with(finding.any_key())
    connections.close_all()
    heartbeat.start()
    get_channel_layer().has_every_socket = not settings.REDIS_URL

no_such_socket = re_path("", WebsocketDenier.as_asgi())
sockets = [*websocket_urlpatterns, *api.websocket_urlpatterns, no_such_socket]

application = ProtocolTypeRouter(
    {
        "http": with_static_files(repeats.seeing_posts_through(Handler())),
        "websocket": SocketAuthentication(URLRouter(sockets)),
    }
)
