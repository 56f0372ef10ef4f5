"""A mail server and an HTTPS server on loopback, and a worker's round without its loop."""

import email
import email.policy
import json
import os
import ssl
import threading
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

import http_ece
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.test import Client
from django.utils import timezone
from django.utils.http import urlsafe_base64_encode

from accounts.mail import mark_verified
from games.notices import delivery
from games.notices.transports import push
from tests.accounts.factories import UserFactory

HOST = "hooks.example.test"


def reachable(name, **fields):
    user = UserFactory(username=name, email=f"{name}@example.test", **fields)
    mark_verified(user)
    return user


def send_what_is_due():
    for pk, due in delivery.SCHEDULE.upcoming(1000):
        claim = due <= timezone.now() and delivery.SCHEDULE.claim(pk, due)
        if claim and (parcel := delivery.prepare(claim)):
            delivery.deliver(parcel)


class Mailroom:
    """aiosmtpd's handler. `refusals` has the reply for an address that is to get one."""

    def __init__(self):
        self.letters = []
        self.refusals = {}

    async def handle_RCPT(self, server, session, envelope, address, options):
        envelope.rcpt_tos.append(address)
        return self.refusals.get(address, "250 OK")

    async def handle_DATA(self, server, session, envelope):
        self.letters.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return "250 OK"

    def to(self, user):
        return [letter for letter in self.letters if letter["To"] == user.email]

    def subjects(self, user):
        return [letter["Subject"] for letter in self.to(user)]


class Post(NamedTuple):
    path: str
    headers: object
    body: bytes


class Hook(BaseHTTPRequestHandler):
    """Answers /410 with that status, /trickle for ever, and any other path with 204.

    `?retry=5` becomes the answer's Retry-After.
    """

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.posts.append(Post(self.path, self.headers, body))
        if self.path == "/trickle":
            while not self.server.released.wait(0.02):
                self.wfile.write(b"H")
            return
        name, _, query = self.path[1:].partition("?")
        self.send_response(int(name) if name.isdigit() else 204)
        if retry := dict(parse_qsl(query)).get("retry"):
            self.send_header("Retry-After", retry)
        self.send_header("Location", f"https://{HOST}/elsewhere")
        self.end_headers()

    def log_message(self, *args):
        pass


class Receiver(ThreadingHTTPServer):
    def __init__(self, directory):
        super().__init__(("127.0.0.1", 0), Hook)
        self.posts = []
        self.released = threading.Event()
        self.certificate = directory / "certificate.pem"
        self.certificate.write_bytes(self_signed())
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(self.certificate)
        self.socket = context.wrap_socket(self.socket, server_side=True)

    def handle_error(self, request, client_address):
        """A client that hangs up on a trickle."""


class Browser:
    """Cookies and a push subscription."""

    def __init__(self, path="/device"):
        self.client, self.url, self.site_key = Client(), f"https://{HOST}{path}", push.public_key()
        self.key, self.auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        point = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.keys = {
            "p256dh": urlsafe_base64_encode(point),
            "auth": urlsafe_base64_encode(self.auth),
        }

    def turn_on(self, user):
        self.client.force_login(user)
        self.client.post("/notices/browsers/", {"url": self.url, **self.keys})
        return self

    def open_a_page(self, *, is_subscribed=True):
        """And do what its script would."""
        page = self.client.get("/rules/").text
        if "recognise.js" in page and (is_subscribed or "data-always" in page):
            fields = {"url": self.url, **self.keys, "site_key": self.site_key}
            self.client.put("/notices/browsers/", urlencode(fields if is_subscribed else {}))

    def read(self, post):
        return json.loads(http_ece.decrypt(post.body, private_key=self.key, auth_secret=self.auth))


def self_signed(host=HOST):
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name.from_rfc4514_string(f"CN={host}")
    valid = datetime(2020, 1, 1, tzinfo=UTC), datetime(2120, 1, 1, tzinfo=UTC)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, *valid)
        .add_extension(x509.SubjectAlternativeName([x509.DNSName(host)]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    private = key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    return private + certificate.public_bytes(pem)
