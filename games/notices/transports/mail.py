import logging
import re
import smtplib

from django.conf import settings
from django.core import signing
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.encoding import force_bytes
from django.utils.translation import gettext as _

from accounts.letters import Letter, Unaddressable
from accounts.mail import verified_address
from accounts.models import User
from games.notices.models import Destination
from games.notices.transports.failures import Passing, Permanent
from games.notices.transports.message import Message

_SALT = "games.notices.unsubscribe"
# A server may report a bad sender, or refuse to relay, only when it is given the recipient. So a
# refusal is about the recipient only if it says so: by its status (RFC 3463), or else in words.
_ABOUT_THE_RECIPIENT = re.compile(
    rb"""
      [45]\.(1\.([12346]|10)|2\.[12])\b
    | (?![45]\.\d|.*(sender|relay|auth)) .*(no\ such\ user|user\ unknown|unknown\ user|mailbox)
    """,
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)
logger = logging.getLogger(__name__)


def address_of(user: User) -> str | None:
    return verified_address(user) if settings.MAIL_ENABLED else None


def unsubscribe_key(user: User) -> str:
    """It never expires: an old letter's link must still work."""
    return signing.Signer(salt=_SALT).sign(str(user.pk))


def unsubscriber(key: str) -> User | None:
    try:
        return User.objects.filter(pk=signing.Signer(salt=_SALT).unsign(key)).first()
    except signing.BadSignature:
        return None


def send(destination: Destination, message: Message) -> None:
    """To the account's address, which the caller has found to be verified."""
    try:
        _letter(destination.user, message).send()
    except Unaddressable as error:
        raise Permanent(_("Mail cannot be sent to that address.")) from error
    except smtplib.SMTPRecipientsRefused as error:
        [(code, reason)] = error.recipients.values()
        raise _refusal(code, reason) from error
    except smtplib.SMTPDataError as error:
        raise _refusal(error.smtp_code, force_bytes(error.smtp_error)) from error
    except OSError as error:
        raise _our_trouble(repr(error)) from error


def _refusal(code: int, reason: bytes) -> Passing | Permanent:
    if not _ABOUT_THE_RECIPIENT.match(reason):
        return _our_trouble(f"{code} {reason.decode(errors='replace')}")
    text = _("The mail server refused it (SMTP %(code)d).") % {"code": code}
    return Permanent(text) if code >= 500 else Passing(text)


def _our_trouble(cause: str) -> Passing:
    """Such as a wrong password or sender, which whoever runs the site may yet mend."""
    logger.warning("A notice was not sent. Check EMAIL_URL and ATLANTIS_MAIL_FROM: %s", cause)
    return Passing(_("The site could not use its mail server."))


def _letter(user: User, message: Message) -> Letter:
    context: dict[str, object] = {"message": message}
    headers = {}
    if message.site:
        unsubscribe = message.site + reverse("games:unsubscribe", args=[unsubscribe_key(user)])
        context["unsubscribe"] = unsubscribe
        context["choices"] = message.site + reverse("games:notice_settings")
        headers["List-Unsubscribe"] = f"<{unsubscribe}>"
    # One click is for HTTPS alone (RFC 8058).
    if message.site.startswith("https://"):
        headers["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
    text = render_to_string("notices/letter.txt", context)
    letter = Letter(message.subject, text, user.email, headers)
    letter.attach_alternative(render_to_string("notices/letter.html", context), "text/html")
    return letter
