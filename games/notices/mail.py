import logging
import smtplib

from django.conf import settings
from django.core import signing
from django.core.mail import EmailMultiAlternatives
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.mail import verified_address
from accounts.models import User
from games.models.notices import Destination
from games.notices.failures import Passing, Permanent
from games.notices.message import Message

_SALT = "games.notices.unsubscribe"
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
    except smtplib.SMTPRecipientsRefused as error:
        [(code, _reason)] = error.recipients.values()
        raise _refusal(code) from error
    except smtplib.SMTPDataError as error:
        raise _refusal(error.smtp_code) from error
    except OSError as error:
        # The site's own trouble, such as a wrong password, which its admin may yet mend.
        logger.warning("The mail server cannot be used: %r", error)
        raise Passing(_("The site could not use its mail server.")) from error


def _refusal(code: int) -> Passing | Permanent:
    text = _("The mail server refused it (SMTP %(code)d).") % {"code": code}
    return Permanent(text) if code >= 500 else Passing(text)


def _letter(user: User, message: Message) -> EmailMultiAlternatives:
    unsubscribe = message.site + reverse("games:unsubscribe", args=[unsubscribe_key(user)])
    context = {
        "message": message,
        "unsubscribe": unsubscribe,
        "choices": message.site + reverse("games:notice_settings"),
    }
    letter = EmailMultiAlternatives(
        message.subject,
        render_to_string("notices/letter.txt", context),
        to=[user.email],
        headers={
            "Auto-Submitted": "auto-generated",
            "List-Unsubscribe": f"<{unsubscribe}>",
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
        },
    )
    letter.attach_alternative(render_to_string("notices/letter.html", context), "text/html")
    return letter
