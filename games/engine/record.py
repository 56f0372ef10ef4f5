"""The game record: one JSON file that holds a played game or a composed position."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import msgspec
from msgspec import Struct

from games.engine.errors import BadRecord, EngineError, _
from games.engine.position import Position, require

FORMAT = 1
MAX_BYTES = 1_000_000
MAX_DEPTH = 8
MAX_TEXT = 200

ORDER_DRAWN = "note order"
"""Claims that the order of play was drawn. Format 1 has room for a new note, but not for a key."""

# Python calls these unprintable: joiners, the tags of a flag, and emoji newer than its tables.
_PARTS_OF_NAMES = re.compile("[\u180e\u200c\u200d\U000e0020-\U000e007f\U0001f000-\U0001faff]")


class Fairness(Struct, frozen=True, forbid_unknown_fields=True):
    secret: str
    commitment: str
    seeds: list[str]


class Record(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    format: int
    ruleset: str
    rules_version: int | None = None
    players: int
    names: list[str] = []
    options: list[str] = []
    position: Position | None = None
    layout: dict[str, str] | None = None
    dice: list[str] = []
    actions: list[str] = []
    fairness: Fairness | None = None


def write_record(record: Record) -> str:
    return json.dumps(msgspec.to_builtins(record), indent=1) + "\n"


def read_record(data: bytes) -> Record:
    """Read a file in UTF-8, -16 or -32, whatever its letter case and spacing."""
    require(len(data) <= MAX_BYTES, _("A record is at most {limit} bytes"), limit=MAX_BYTES)
    require(data.strip(), _("The file is empty"))
    try:
        document = json.loads(data, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise BadRecord(
            _("Not JSON at line {line}, column {column}: {cause}"),
            line=error.lineno,
            column=error.colno,
            cause=error.msg,
        ) from None
    except UnicodeDecodeError as error:
        raise BadRecord(_("Not Unicode text, at byte {byte}"), byte=error.start) from None
    except RecursionError:
        raise _too_deep() from None
    except ValueError:
        raise BadRecord(_("A number is too long")) from None
    return convert_record(document)


def convert_record(document: object) -> Record:
    """Check that JSON data has the shape of a record."""
    document = _tidy(document, MAX_DEPTH)
    # Before the shape, since a later format may have keys that this one lacks.
    stated = document.get("format") if isinstance(document, dict) else None
    if isinstance(stated, int) and stated != FORMAT:
        raise BadRecord(_("Only records of format {format} can be read"), format=FORMAT)
    try:
        return msgspec.convert(document, Record)
    except msgspec.ValidationError as error:
        raise BadRecord(_("Not a game record: {cause}"), cause=error) from None


@contextmanager
def located(place: str) -> Iterator[None]:
    """Say where in the record an error arose."""
    try:
        yield
    except EngineError as error:
        raise BadRecord("{place}: {cause}", place=place, cause=error) from None


def _tidy(value: object, depth: int, *, is_name: bool = False) -> object:
    if depth < 0:
        raise _too_deep()
    match value:
        case str():
            return _tidy_text(value, is_name=is_name)
        case list():
            return [_tidy(item, depth - 1, is_name=is_name) for item in value]
        case dict():
            items = ((_tidy_text(key), item) for key, item in value.items())
            return {key: _tidy(item, depth - 1, is_name=key == "names") for key, item in items}
        case _:
            return value


def _tidy_text(text: str, *, is_name: bool = False) -> str:
    text = " ".join((text if is_name else text.lower()).split())
    require(len(text) <= MAX_TEXT, _("A text is at most {limit} characters"), limit=MAX_TEXT)
    drawn = _PARTS_OF_NAMES.sub("", text) if is_name else text
    require(drawn.isprintable(), _("{text} has an unprintable character"), text=ascii(text))
    return text


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """JSON readers keep the last of two equal keys, which would lose a piece unnoticed."""
    found: dict[str, Any] = {}
    for key, value in pairs:
        require(_tidy_text(key) not in found, _("The key “{key}” appears twice"), key=key)
        found[_tidy_text(key)] = value
    return found


def _too_deep() -> BadRecord:
    return BadRecord(_("A record is nested at most {limit} deep"), limit=MAX_DEPTH)
