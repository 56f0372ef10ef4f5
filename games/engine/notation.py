"""Reads actions such as ``move red1 F4``, ignoring letter case and extra spaces."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from operator import call

from games.engine import actions, rulesets
from games.engine.actions import Action
from games.engine.box import Box
from games.engine.errors import BadNotation, _
from games.engine.pieces import COLOURS
from games.engine.spelling import parse_explorer, parse_hex

MAX_LENGTH = 80

Reader = Callable[[str], object]
Grammar = Mapping[tuple[str, int], tuple[Callable[..., Action], Sequence[Reader]]]
"""By the verb and the number of words after it: what to build, and how to read each word."""


def _number(word: str) -> int:
    if not (len(word) <= 2 and word.isascii() and word.isdigit()):
        raise BadNotation(_("“{word}” is not a small whole number, such as 4"), word=word)
    return int(word)


def _word(word: str) -> str:
    if not re.fullmatch("[a-z0-9-]{1,24}", word):
        raise BadNotation(_("“{word}” is not up to 24 letters, digits and hyphens"), word=word)
    return word


def _one_of(names: Sequence[str], wording: str) -> Reader:
    known = dict.fromkeys(names)

    def read(word: str) -> str:
        if word not in known:
            raise BadNotation(wording, word=word, names=", ".join(known))
        return word

    return read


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
    "sail": {"ORIGIN HEX": actions.Sail},
    "play": {"TILE": actions.Play, "SUMMONS ORIGIN HEX": actions.Play},
    "sink": {"HEX": actions.Sink},
    "pick": {"EXPLORER": actions.Pick},
    "steer": {"PIECE ORIGIN HEX": actions.Steer},
    "defend": {"": actions.Defend},
    "allow": {"": actions.Allow},
    "done": {"": actions.Done},
    "resign": {"SEAT": actions.Resign},
    "undo": {"": actions.Undo},
    "note": {"WORD": actions.Note, "WORD SEAT": actions.Note, "WORD SEAT WORD": actions.Note},
}

_EXAMPLES = {
    "HEX": "F4",
    "ORIGIN": "E3",
    "EXPLORER": "red1",
    "VALUE": "4",
    "SEAT": "2",
    "WORD": "word",
    "COLOUR": "green",
    "PIECE": "shark",
    "TILE": "wind",
    "SUMMONS": "move-shark",
}


def grammar_of(boxes: Collection[Box]) -> Grammar:
    """The notation that can name every piece and hand tile of these boxes."""
    pieces = [kind for box in boxes for kind in (*box.species, *box.steerable)]
    tiles = _one_of(
        [back for box in boxes for back in box.hand_backs],
        _("“{word}” is not a tile that a hand can hold. Those are: {names}"),
    )
    readers: Mapping[str, Reader] = {
        "HEX": parse_hex,
        "ORIGIN": parse_hex,
        "EXPLORER": parse_explorer,
        "VALUE": _number,
        "SEAT": _number,
        "WORD": _word,
        "COLOUR": _one_of(COLOURS, _("“{word}” is not a colour. The colours are: {names}")),
        "PIECE": _one_of(pieces, _("The dice never move a “{word}”. They can move: {names}")),
        "TILE": tiles,
        "SUMMONS": tiles,
    }
    return {
        (verb, len(form.split())): (build, [readers[kind] for kind in form.split()])
        for verb, forms in _FORMS.items()
        for form, build in forms.items()
    }


_OF_EVERY_GAME = grammar_of(rulesets.every_box())


def parse(text: str, grammar: Grammar = _OF_EVERY_GAME) -> Action:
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
    if rule := grammar.get((verb, len(words))):
        build, readers = rule
        return build(*map(call, readers, words))
    if verb not in _FORMS:
        wording = _("“{word}” is not one of the actions. Begin with one of these words: {names}")
        raise BadNotation(wording, word=verb, names=", ".join(_FORMS))
    examples = (
        " ".join([verb, *map(_EXAMPLES.__getitem__, form.split())]) for form in _FORMS[verb]
    )
    raise BadNotation(_("Write that action like this: {usage}"), usage=" / ".join(examples))
