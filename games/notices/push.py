"""Web push: pywebpush encrypts and signs, and `outgoing` does the posting."""

import json
from http import HTTPStatus

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.conf import settings
from django.utils.crypto import salted_hmac
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode
from django.utils.translation import gettext as _

from games.models.notices import Destination
from games.notices import outgoing
from games.notices.failures import Gone
from games.notices.message import Message

KEPT_SECONDS = 24 * 60 * 60
"""How long a push service holds a notice for a device that is off."""


def public_key() -> str:
    point = _private_key().public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_base64_encode(point)


def _private_key() -> ec.EllipticCurvePrivateKey:
    """Made from the secret key, which the first run generates and every process already shares."""
    digest = salted_hmac("games.notices.push", "VAPID", algorithm="sha256").digest()
    # 255 bits are always below the order of the curve.
    return ec.derive_private_key(int.from_bytes(digest) >> 1, ec.SECP256R1())


def can_encrypt_to(p256dh: str, auth: str) -> bool:
    try:
        point = urlsafe_base64_decode(p256dh)
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        return len(point) == 65 and len(urlsafe_base64_decode(auth)) == 16
    except ValueError:
        return False


def send(destination: Destination, message: Message) -> None:
    # Imported late: it brings two HTTP libraries, which would slow the start of every command.
    from pywebpush import Vapid, WebPusher  # type: ignore[import-untyped]

    content = {"title": message.subject, "body": message.detail, "path": message.path}
    pusher = WebPusher({"endpoint": destination.url, "keys": destination.keys})
    body = pusher.encode(json.dumps(content).encode())["body"]
    claims = {"aud": f"https://{outgoing.host_of(destination.url)}", "sub": _contact()}
    signed = Vapid(_private_key(), conf={"no-strict": True}).sign(claims)
    headers = {**signed, "Content-Encoding": "aes128gcm", "TTL": str(KEPT_SECONDS)}
    try:
        outgoing.post(destination.url, body, headers)
    except outgoing.BadStatus as refusal:
        if refusal.status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
            raise Gone(_("That browser no longer takes notices, and was removed.")) from refusal
        raise


def _contact() -> str:
    """Whom a push service may turn to about this site."""
    address = settings.DEFAULT_FROM_EMAIL.rpartition("<")[2].rstrip(">")
    return str(settings.SITE_URL) if settings.HTTPS else f"mailto:{address}"
