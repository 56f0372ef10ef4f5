"""What a name may be, and when two names are the same.

This holds for every name that people choose: of an account, a table, a player or a token.
"""

import re
import unicodedata

from django.core.exceptions import ValidationError
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from accounts import invisibles, lookalikes

MAX_LENGTH = 24
HOPELESS_LENGTH = 600
"""Longer than any name. Normalising such a text can be slow, and it will be refused anyway."""
TAKEN = _("Someone already has that name.")
LOOKS_TAKEN = _("Someone already has that name, or one that looks like it.")
FOR_GUESTS = _("Names like that are kept for guests.")
FOR_BOTS = _("Names like that are kept for bots.")

# Latin, Greek and Cyrillic accents, and the vowel marks of Hebrew and Arabic.
_ACCENTS = re.compile("[\u0300-\u036f\u05b0-\u05bd\u05c1\u05c2\u064b-\u0652]")
# Unicode does not take these apart, though people type them plain.
_PLAIN = str.maketrans("øłđðħ\u0131’\u2018", "olddhi''") | str.maketrans({"æ": "ae", "œ": "oe"})


def tidy(name: str) -> str:
    """The name as it is stored and shown: one Unicode form, and no stray spaces or joiners."""
    if len(name) > HOPELESS_LENGTH:
        return name
    return " ".join(_normal(invisibles.without_strays(_normal(name))).split())


def key(name: str) -> str:
    """Equal for names that differ only in case, Unicode form, stray spaces or the invisible."""
    return tidy(tidy(invisibles.without_any(name)).casefold())


def search_key(name: str) -> str:
    """`key` without accents. Databases disagree about both, so a search compares these."""
    bare = _ACCENTS.sub("", unicodedata.normalize("NFD", key(name)))
    return _normal(bare).translate(_PLAIN)


def look_alike(name: str, other: str) -> bool:
    """Whether a reader could take one for the other, as with a Latin A and a Cyrillic one."""
    return any(re.match(lookalikes.pattern(form(name)), form(other)) for form in (tidy, key))


def users_like(name: str) -> Q:
    """`look_alike`, for the database to ask of every user."""
    as_shown, as_keyed = lookalikes.pattern(tidy(name)), lookalikes.pattern(key(name))
    return Q(username__regex=as_shown) | Q(name_key__regex=as_keyed)


def validate(name: str) -> None:
    if not invisibles.all_shows(name):
        raise ValidationError(
            _("A name cannot contain control or invisible characters."), code="invisible"
        )
    if not any(character.isalnum() for character in name):
        raise ValidationError(_("A name needs at least one letter or digit."), code="no_letter")


def validate_chosen(name: str) -> None:
    validate(name)
    if is_for_guests(name):
        raise ValidationError(FOR_GUESTS, code="for_guests")
    if is_for_bots(name):
        raise ValidationError(FOR_BOTS, code="for_bots")


def of_bot(name: str) -> str:
    # Translators: Keep "bot)" at the end, which no person's name may have.
    return _("%(name)s (bot)") % {"name": name}


def fitted(name: str) -> str:
    """A name that its label has made too long is cut short, and keeps the label."""
    if len(name) <= MAX_LENGTH:
        return name
    own, bracket, label = name.rpartition(" (")
    return own[: MAX_LENGTH - len(bracket + label)].rstrip() + bracket + label


def for_guest(number: int) -> str:
    return f"Guest {number}"


def is_for_guests(name: str) -> bool:
    word = tidy(invisibles.without_any(name))
    bracketed = re.search(r"\(([^\d()]+?) ?\d*\)$", word)
    if bracketed and any(look_alike(each, bracketed[1]) for each in ("guest", "Guest", "GUEST")):
        return True
    numbered = re.fullmatch(r"(\D+?) ?\d+", word)
    return numbered is not None and any(
        look_alike(spelling, numbered[1]) for spelling in ("Guest", "GUEST")
    )


def is_for_bots(name: str) -> bool:
    ending = tidy(invisibles.without_any(name))[-4:]
    return any(look_alike(spelling, ending) for spelling in ("bot)", "Bot)", "BOT)"))


def _normal(text: str) -> str:
    return unicodedata.normalize("NFKC", text)
