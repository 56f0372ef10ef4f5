"""Which addresses may be written to, and the letters about an account itself."""

import hashlib
import logging
from concurrent.futures import ThreadPoolExecutor

from allauth.account.models import EmailAddress
from django.conf import settings
from django.core import signing
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts import own_address
from accounts.allowances import Allowance
from accounts.letters import Letter
from accounts.models import User

VERIFICATION_DAYS = 3
VERIFICATIONS = Allowance("verification", most=5, seconds=60 * 60)
NO_ADDRESS = gettext_lazy(
    "This site cannot send a link, because it does not know the address by which other devices "
    "reach it. Whoever runs it can set that with ATLANTIS_URL."
)

_SALT = "accounts.mail.verification"
_postman = ThreadPoolExecutor(max_workers=2, thread_name_prefix="account-mail")
logger = logging.getLogger(__name__)


def verified_address(user: User) -> str | None:
    if not user.email or user.deletion_due:
        return None
    proven = EmailAddress.objects.filter(user=user, email=user.email, verified=True)
    return user.email if proven.exists() else None


def ask_to_verify(user: User, site: str) -> bool:
    """Whether the mail server took the letter. Raises `TooManyRequests`."""
    VERIFICATIONS.spend(user.pk)
    # By address too, or many accounts could together flood a stranger.
    VERIFICATIONS.spend(digest(user.email))
    key = signing.dumps([user.pk, digest(user.email)], salt=_SALT)
    link = site + reverse("account_verify", args=[key])
    subject = _("Confirm your address for Atlantis")
    return send(letter(user, subject, "verify", link=link, days=VERIFICATION_DAYS))


def addressee(key: str) -> User | None:
    """Whom a verification key was sent to, unless it is old or they have changed address."""
    try:
        user_id, sent_to = signing.loads(key, salt=_SALT, max_age=VERIFICATION_DAYS * 24 * 60 * 60)
    except signing.BadSignature:
        return None
    user = User.objects.filter(pk=user_id, is_active=True).first()
    return user if user and digest(user.email) == sent_to else None


def mark_verified(user: User) -> None:
    EmailAddress.objects.update_or_create(user=user, email=user.email, defaults={"verified": True})


def site_address(request: HttpRequest) -> str:
    """What a link in a letter starts with. If that is not known, it is "" and no link is made."""
    return own_address.public() or own_address.reached_by(request) or str(settings.SITE_URL)


def letter(user: User, subject: str, template: str, **context: object) -> Letter:
    body = render_to_string(f"accounts/mail/{template}.txt", {"name": user.username, **context})
    return Letter(subject, body.strip() + "\n", user.email, {})


def send(message: Letter) -> bool:
    try:
        message.send()
    except (OSError, ValueError) as error:
        logger.warning("The letter “%s” was not sent: %r", message.subject, error)
        return False
    return True


def send_later(message: Letter) -> None:
    """For when the time that a reply takes must not show whether there was a letter."""
    _postman.submit(send, message)


def digest(address: str) -> str:
    """Stands for an address in links and cache keys."""
    return hashlib.sha256(address.encode()).hexdigest()[:20]
