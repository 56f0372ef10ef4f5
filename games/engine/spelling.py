"""Reads the names of hexes and explorers, for the notation and for positions."""

from functools import cache
from sys import intern

from games.engine.errors import BadNotation, _
from games.engine.hexes import COORDINATES, Hex
from games.engine.pieces import COLOUR_OF, Explorer


# A refused word raises and is not kept, so these two caches stay small.
@cache
def parse_hex(word: str) -> Hex:
    if (hex := word.upper()) not in COORDINATES:
        raise BadNotation(_("“{word}” is not a hex of the board. Name one such as F4"), word=word)
    return intern(hex)


@cache
def parse_explorer(word: str) -> Explorer:
    if word.lower() not in COLOUR_OF:
        wording = _("“{word}” is not an explorer. Write red1 for the first that red placed")
        raise BadNotation(wording, word=word)
    return intern(word.lower())
