"""Characters that a reader can take for one another, by Unicode's list (UTS 39)."""

import re
import unicodedata
from functools import cache

from confusable_homoglyphs.confusables import confusables_data

from accounts import invisibles

# Every invisible character that a name can hold, in a form that PostgreSQL reads too.
UNSEEN = "[\u180b-\u180f\u200c\u200d\ufe00-\ufe0f\U000e0030-\U000e01ef]*"


def pattern(text: str) -> str:
    """A regular expression for all that looks like this text, character by character."""
    choices = ("|".join(map(re.escape, _twins(each))) for each in invisibles.without_any(text))
    return "^" + "".join(f"(?:{choice}){UNSEEN}" for choice in choices) + "$"


def _twins(character: str) -> list[str]:
    # The list has bare letters only, so an accent is set aside and put back.
    parts = unicodedata.normalize("NFD", character)
    letter, accents = parts[0], parts[1:]
    # It pairs a character only with the head of its group, so the rest are two steps away.
    near = {letter, *_pairs().get(letter, ())}
    group = near.union(*(_pairs().get(each, ()) for each in near))
    twins = {unicodedata.normalize("NFC", each + accents) for each in group if len(each) == 1}
    return sorted(twin for twin in twins if unicodedata.is_normalized("NFKC", twin))


@cache
def _pairs() -> dict[str, set[str]]:
    def bare(text: str) -> str:
        # The library wraps what is written from right to left in marks of direction.
        return text.strip("\u200e")

    return {
        bare(text): {bare(twin["c"]) for twin in twins} for text, twins in confusables_data.items()
    }
