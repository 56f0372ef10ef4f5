import ssl
import threading
from datetime import UTC, datetime, timedelta

import pytest
from aiosmtpd.controller import Controller

from games.notices.transports import outgoing
from tests.notices.receivers import Mailroom, Receiver, reachable, send_what_is_due
from tests.servers import free_port


@pytest.fixture
def mailroom(settings):
    room = Mailroom()
    server = Controller(room, "127.0.0.1", free_port(), server_hostname="mail.example.test")
    server.start()
    settings.MAIL_ENABLED = True
    settings.SITE_URL = "https://atlantis.example.test"
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = server.hostname, server.port
    yield room
    server.stop()


@pytest.fixture
def receiver(tmp_path, monkeypatch):
    """Every host is taken to be public, and to be this server."""
    with Receiver(tmp_path) as server:
        trusting = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        trusting.load_verify_locations(server.certificate)
        monkeypatch.setattr(outgoing, "public_addresses", lambda host: ["127.0.0.1"])
        monkeypatch.setattr(outgoing, "PORT", server.server_port)
        monkeypatch.setattr(outgoing, "tls", lambda: trusting)
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.released.set()
        server.shutdown()


@pytest.fixture
def later(time_machine):
    """Time stands at noon, UTC. `later(hours=1)` moves it on, and has the worker send."""
    time_machine.move_to(datetime(2030, 1, 7, 12, tzinfo=UTC), tick=False)

    def wait(**span):
        time_machine.shift(timedelta(**span))
        send_what_is_due()

    return wait


@pytest.fixture
def ada(db):
    return reachable("ada")


@pytest.fixture
def bob(db):
    return reachable("bob")
