"""Web push: pywebpush encrypts and signs, and `outgoing` does the posting."""

import json
import time

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.utils.crypto import salted_hmac
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode

from games.notices.models import Destination
from games.notices.transports import contact, outgoing
from games.notices.transports.message import Message

KEPT_SECONDS = 24 * 60 * 60
"""How long a push service holds a notice for a device that is off."""
TOKEN_SECONDS = 12 * 60 * 60
"""Push services refuse more than a day by their own clocks, so this allows for ours being out."""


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
    claims = {
        "aud": f"https://{outgoing.host_of(destination.url)}",
        "sub": contact.url_or_mailto(),
        "exp": int(time.time()) + TOKEN_SECONDS,
    }
    headers = {
        **Vapid(_private_key(), conf={"no-strict": True}).sign(claims),
        "Content-Encoding": "aes128gcm",
        "TTL": str(KEPT_SECONDS),
        # Anything less waits for a dozing phone to wake, while the player's clock runs.
        "Urgency": "high",
        "Topic": _topic(destination, message),
    }
    outgoing.post(destination.url, body, headers)


def _topic(destination: Destination, message: Message) -> str:
    """Lets a push replace the last about its game, without telling the service who plays whom.

    It may have 32 characters at most, and Apple refuses any that do not decode as base 64.
    """
    about = f"{destination.pk} {message.game_id}"
    digest = salted_hmac("games.notices.push.topic", about, algorithm="sha256").digest()
    return urlsafe_base64_encode(digest[:24])
