"""Links by which someone who has forgotten a password chooses a new one."""

from contextlib import suppress

from django.conf import settings
from django.contrib.auth.tokens import PasswordResetTokenGenerator
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode
from django.utils.translation import gettext as _

from accounts import mail, ranks
from accounts.allowances import Allowance, TooManyRequests
from accounts.models import User

HOURS = settings.PASSWORD_RESET_TIMEOUT // (60 * 60)
LETTERS = Allowance("reset", most=3, seconds=60 * 60)


class ResetTokens(PasswordResetTokenGenerator):
    """Django's die with a sign-in, a new password or a new address. Ours also die with a
    suspension or a change of rank, so no admin can keep one for somebody about to be promoted."""

    def _make_hash_value(self, user: User, timestamp: int) -> str:
        standing = (user.suspensions, user.is_superuser, sorted(ranks.granted_to(user)))
        return f"{super()._make_hash_value(user, timestamp)}{standing}"

    def check_token(self, user: User | None, token: str | None) -> bool:
        return user is not None and can_reset(user) and super().check_token(user, token)


tokens = ResetTokens()


def can_reset(user: User) -> bool:
    return user.is_active and not user.is_guest


def path_for(user: User) -> str:
    user_id = urlsafe_base64_encode(str(user.pk).encode())
    return reverse("account_choose_password", args=[user_id, tokens.make_token(user)])


def mail_links(address: str, site: str) -> None:
    """One for each account that has verified this address. The asker learns nothing."""
    if not site:
        return
    owners = User.objects.filter(email=address, is_active=True)
    users = [user for user in owners if mail.verified_address(user)]
    with suppress(TooManyRequests):
        LETTERS.spend(mail.digest(address))
        for user in users:
            subject = _("Choose a new password for Atlantis")
            link = site + path_for(user)
            mail.send_later(mail.letter(user, subject, "reset", link=link, hours=HOURS))
