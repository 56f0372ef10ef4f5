"""A real site, told of its mail server only by `EMAIL_URL`, sends over TLS with a login."""

import ssl
import time
from contextlib import contextmanager

import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from tests.browser.sites import SeededServer
from tests.notices.receivers import Mailroom, self_signed
from tests.servers import PATIENCE, free_port, sound_server

START_A_GAME = """
from django.utils import timezone
from games.core.schedules import wake_worker
from games.notices.models import Notice
from tests.notices.receivers import reachable
from tests.tables import start_game

start_game(users=[reachable("ada"), "easy"], name="Reef")
Notice.objects.update(due=timezone.now())
wake_worker()
"""
OUTCOME = """
from games.notices.models import Notice

print(*["sent" if one.sent else one.error for one in Notice.objects.filter(attempts__gt=0)])
"""
FAILED = "The site could not use its mail server."


class LockedMailroom(Mailroom):
    async def handle_MAIL(self, server, session, envelope, address, options):
        if not session.authenticated:
            return "530 5.7.0 Authentication required"
        envelope.mail_from = address
        return "250 OK"


def check_login(server, session, envelope, mechanism, login):
    return AuthResult(success=login == (b"site@example.test", b"p:ss word"), handled=False)


@contextmanager
def mail_server(certificate, scheme):
    context, room = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), LockedMailroom()
    context.load_cert_chain(certificate)
    # aiosmtpd knows that a connection is private only if STARTTLS made it so.
    from_the_start = {"ssl_context": context, "auth_require_tls": False}
    tls = from_the_start if scheme == "smtps" else {"tls_context": context}
    server = Controller(room, "127.0.0.1", free_port(), authenticator=check_login, **tls)
    server.start()
    yield room, server.port
    server.stop()


@pytest.mark.filterwarnings("ignore::DeprecationWarning:aiosmtpd")
@pytest.mark.parametrize(
    ("scheme", "password", "certified", "outcome"),
    [
        ("smtp+tls", "p%3Ass%20word", "localhost", "sent"),
        ("smtps", "p%3Ass%20word", "localhost", "sent"),
        ("smtp+tls", "wrong", "localhost", FAILED),
        ("smtp+tls", "p%3Ass%20word", "elsewhere.example.test", FAILED),
    ],
)
def test_a_notice_goes_only_to_the_right_server_with_the_right_login(
    tmp_path, scheme, password, certified, outcome
):
    certificate = tmp_path / "certificate.pem"
    certificate.write_bytes(self_signed(certified))
    with mail_server(certificate, scheme) as (room, port):
        url = f"{scheme}://site%40example.test:{password}@localhost:{port}"
        trusting = {"EMAIL_URL": url, "SSL_CERT_FILE": str(certificate)}
        with sound_server(tmp_path, SeededServer, **trusting) as site:
            site.shell(START_A_GAME)
            deadline = time.monotonic() + PATIENCE
            while not (found := site.shell(OUTCOME)) and time.monotonic() < deadline:
                time.sleep(0.05)
    assert found == outcome
    assert [one["Subject"] for one in room.letters] == ["Your turn in Reef"] * (outcome == "sent")
