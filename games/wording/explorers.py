"""What explorers are called. Each bears a letter, since a number would be taken for its value."""

from functools import cache
from string import ascii_uppercase

from django.utils.translation import get_language

from games.engine.pieces import COLOUR_OF, Explorer, number_of
from games.wording.pieces import COLOURS

LETTERS = "".join(letter for letter in ascii_uppercase if letter not in "IJO")
"""Without those that can look like digits."""


def letter_of(explorer: Explorer) -> str:
    """A for the first placed. Only a composed position can have enough to need two letters."""
    rounds, index = divmod(number_of(explorer) - 1, len(LETTERS))
    return (LETTERS[rounds - 1] if rounds else "") + LETTERS[index]


def explorer_name(explorer: Explorer) -> str:
    return _name_in(get_language(), explorer)


@cache
def _name_in(language: str, explorer: Explorer) -> str:
    return f"{COLOURS[COLOUR_OF[explorer]]}\N{NO-BREAK SPACE}{letter_of(explorer)}"
