"""Commits to the secret of a game that does not exist yet, and stores nothing until it does.

A page carries a ticket, from which only the site can work out the secret.
"""

import secrets
from datetime import timedelta
from typing import NamedTuple

from django.core.signing import BadSignature, TimestampSigner
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.core.models.game import new_secret
from games.engine import chance
from games.play_now.models import SpentTicket

LASTS = timedelta(days=1)


class Promise(NamedTuple):
    ticket: str
    commitment: str


def issue() -> Promise:
    nonce = secrets.token_hex(16)
    return Promise(_signer().sign(nonce), chance.commitment(_secret_of(nonce)))


def redeem(ticket: str) -> str:
    """The promised secret, once. A ticket that is spent, old or not ours gets a fresh one."""
    try:
        secret = _secret_of(_signer().unsign(ticket, max_age=LASTS))
    except BadSignature:
        return new_secret()
    # With a day to spare, since two servers' clocks may differ.
    SpentTicket.objects.filter(spent__lt=timezone.now() - 2 * LASTS).delete()
    _, is_first = SpentTicket.objects.get_or_create(commitment=chance.commitment(secret))
    return secret if is_first else new_secret()


def _signer() -> TimestampSigner:
    return TimestampSigner(salt="games.tickets.signature")


def _secret_of(nonce: str) -> str:
    return salted_hmac("games.tickets.secret", nonce, algorithm="sha256").hexdigest()
