"""What a name may be, and when two names are the same."""

import re
import unicodedata

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

MAX_LENGTH = 24
TAKEN = _("Someone already has that name.")
FOR_GUESTS = _("Names like that are kept for guests.")

# Unicode files these under letters, marks and symbols, yet they draw nothing.
BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\U0001d159\U000e0100-\U000e01ef]"
)


def tidy(name: str) -> str:
    """The name as it is stored and shown: one Unicode form, and no stray spaces."""
    return " ".join(unicodedata.normalize("NFKC", name).split())


def key(name: str) -> str:
    """Equal for names that differ only in case, Unicode form or stray spaces."""
    return tidy(tidy(name).casefold())


def validate(name: str) -> None:
    if not name.isprintable() or BLANKS.search(name):
        raise ValidationError(
            _("A name cannot contain control or invisible characters."), code="invisible"
        )
    if not any(character.isalnum() for character in name):
        raise ValidationError(_("A name needs at least one letter or digit."), code="no_letter")


def validate_chosen(name: str) -> None:
    validate(name)
    if is_for_guests(name):
        raise ValidationError(FOR_GUESTS, code="for_guests")


def for_guest(number: int) -> str:
    return f"Guest {number}"


def is_for_guests(name: str) -> bool:
    return bool(re.fullmatch(r"guest ?\d+", key(name)))
