"""Reads actions such as ``move red1 F4``, ignoring letter case and extra spaces."""

import re
from collections.abc import Callable, Mapping
from operator import call
from sys import intern

from games.engine import actions
from games.engine.actions import Action
from games.engine.errors import BadNotation, _
from games.engine.hexes import COORDINATES, Hex
from games.engine.pieces import COLOUR_OF, COLOURS, CREATURES, Explorer

MAX_LENGTH = 80

_HAND_TILES = (
    "dolphin",
    "wind",
    "move-serpent",
    "move-shark",
    "move-whale",
    "cancel-shark",
    "cancel-whale",
)


def parse_hex(word: str) -> Hex:
    if (hex := word.upper()) not in COORDINATES:
        raise BadNotation(_("“{word}” is not a hex of the board"), word=word)
    return intern(hex)


def parse_explorer(word: str) -> Explorer:
    if word.lower() not in COLOUR_OF:
        raise BadNotation(_("“{word}” is not an explorer, such as red1"), word=word)
    return intern(word.lower())


def _number(word: str) -> int:
    if not (len(word) <= 2 and word.isascii() and word.isdigit()):
        raise BadNotation(_("“{word}” is not a small whole number"), word=word)
    return int(word)


def _word(word: str) -> str:
    if not re.fullmatch("[a-z0-9-]{1,24}", word):
        raise BadNotation(_("“{word}” is not up to 24 letters, digits and hyphens"), word=word)
    return word


def _one_of(names: tuple[str, ...]) -> Callable[[str], str]:
    def read(word: str) -> str:
        if word not in names:
            raise BadNotation(
                _("“{word}” is not one of {names}"), word=word, names=", ".join(names)
            )
        return word

    return read


_READERS: Mapping[str, Callable[[str], object]] = {
    "HEX": parse_hex,
    "EXPLORER": parse_explorer,
    "VALUE": _number,
    "SEAT": _number,
    "WORD": _word,
    "COLOUR": _one_of(COLOURS),
    "CREATURE": _one_of(CREATURES),
    "TILE": _one_of(_HAND_TILES),
}

_FORMS: Mapping[str, Mapping[str, Callable[..., Action]]] = {
    "place": {
        "HEX": lambda hex: actions.Place(None, None, hex),
        "VALUE HEX": lambda value, hex: actions.Place(None, value, hex),
        "COLOUR VALUE HEX": actions.Place,
    },
    "launch": {"HEX": actions.Launch},
    "move": {"EXPLORER HEX": actions.Move},
    "board": {"EXPLORER HEX": actions.Embark},
    "jump": {"EXPLORER": actions.Jump},
    "land": {"EXPLORER": actions.Land},
    "sail": {"HEX HEX": actions.Sail},
    "play": {"TILE": actions.Play, "TILE HEX HEX": actions.Play},
    "sink": {"HEX": actions.Sink},
    "pick": {"EXPLORER": actions.Pick},
    "steer": {"CREATURE HEX HEX": actions.Steer},
    "defend": {"": actions.Defend},
    "allow": {"": actions.Allow},
    "done": {"": actions.Done},
    "resign": {"SEAT": actions.Resign},
    "undo": {"": actions.Undo},
    "note": {"WORD": actions.Note, "WORD SEAT": actions.Note, "WORD SEAT WORD": actions.Note},
}

_GRAMMAR = {
    (verb, len(form.split())): (build, [_READERS[kind] for kind in form.split()])
    for verb, forms in _FORMS.items()
    for form, build in forms.items()
}
"""By the verb and the number of words after it: what to build, and how to read each word."""


def parse(text: str) -> Action:
    """The action that `text` spells, whether or not any game would allow it.

    >>> str(parse("  Move RED1   f4"))
    'move red1 F4'
    """
    spelt = text.lower().split()
    tidy = " ".join(spelt)
    if len(tidy) > MAX_LENGTH:
        raise BadNotation(_("An action is at most {limit} characters"), limit=MAX_LENGTH)
    if not tidy.isprintable():
        # Errors quote the text, and a NUL or half a surrogate pair cannot be sent or stored.
        raise BadNotation(_("The action has an unprintable character"))
    if not spelt:
        raise BadNotation(_("The action is empty"))
    verb, *words = spelt
    if rule := _GRAMMAR.get((verb, len(words))):
        build, readers = rule
        return build(*map(call, readers, words))
    forms = _FORMS[_one_of(tuple(_FORMS))(verb)]
    usage = " / ".join(f"{verb} {form}".strip() for form in forms)
    raise BadNotation(_("Write it as: {usage}"), usage=usage)
