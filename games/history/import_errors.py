"""Why a file was not imported, and what to do about it, for somebody who has never seen JSON."""

import json
import re

import msgspec
from django.utils.translation import gettext as _

from games.engine.errors import BadRecord, EngineError
from games.engine.record import FORMAT
from games.wording.errors import say

_ACTION = re.compile(r"actions\[(\d+)\](?: \((.*)\))?")
_KEY = re.compile(r"`\$\.(\w+)|field `(.*?)`")


def explain(error: BadRecord, data: bytes) -> str:
    """`data` is the file, which shows best what was chosen in place of a record."""
    return " ".join(_of_another_kind(data) or _of_record(error, data))


def _of_another_kind(data: bytes) -> tuple[str, str] | None:
    if data.startswith(b"PK\x03\x04"):
        advice = _("Unpack it, and choose one of the files whose names end in “.json”.")
        return _("This is a ZIP archive or an office document, not a game record."), advice
    text = _text_of(data)
    if not text:
        return _("This file is empty."), _download_again()
    if text.startswith("<"):
        return _("This is a saved web page, not a game record."), _where_records_are()
    if "{" not in text or not re.search(r"\b(format|ruleset)\W?\s*:", text, re.IGNORECASE):
        return _("This file is not a game record."), _where_records_are()
    return None


def _of_record(error: BadRecord, data: bytes) -> tuple[str, str]:
    details, cause = error.details, error.details.get("cause")
    if "line" in details:
        text = _text_of(data)
        if text.count("{") > text.count("}"):
            return _("This record breaks off before its end."), _download_again()
        return _("This record is damaged in line {line}.").format(**details), _undo_changes()
    if "byte" in details:
        problem = _("This record was saved in a way that has garbled some of its letters.")
        return problem, _("Save it as UTF-8, or download it again.")
    if "text" in details:
        return _("This record holds a character that does not belong in it."), _undo_changes()
    if "key" in details:
        return _("This record has the part “{key}” twice.").format(**details), _undo_changes()
    if details.get("format") == FORMAT:
        return _("This record is in a format that this site does not know."), _ask_for_upgrade()
    if isinstance(cause, msgspec.ValidationError):
        return _of_shape(str(cause))
    if "place" in details and isinstance(cause, EngineError):
        return _of_part(str(details["place"]), _sentence(cause))
    if isinstance(cause, EngineError):
        problem = _("This record’s tiles, dice or order of play are not the ones that were drawn.")
        advice = _("If you changed it on purpose, delete its part “fairness” and try again.")
        return f"{problem} {_sentence(cause)}", f"{_download_again()} {advice}"
    return _sentence(error), _where_records_are()


def _of_shape(complaint: str) -> tuple[str, str]:
    """msgspec gives its findings only as a sentence in English."""
    if not (found := _KEY.search(complaint)):
        return _("This file is not a single game record."), _where_records_are()
    part = found[1] or found[2]
    if "unknown field" in complaint:
        problem = _("This record has a part that this site does not know: “{part}”.")
        return problem.format(part=part), f"{_undo_changes()} {_ask_for_upgrade()}"
    if "missing required" in complaint:
        return _("This record lacks its part “{part}”.").format(part=part), _undo_changes()
    return _("The part “{part}” of this record is damaged.").format(part=part), _undo_changes()


def _of_part(place: str, cause: str) -> tuple[str, str]:
    if action := _ACTION.fullmatch(place):
        problem = (
            _("Action {number} of this game, “{action}”, is against the rules.")
            if action[2]
            else _("Action {number} of this game cannot be read.")
        )
        problem = problem.format(number=int(action[1]) + 1, action=action[2])
        return f"{problem} {cause}", _undo_changes()
    if place == "ruleset":
        problem = _("This site cannot play the game that this record describes.")
        return f"{problem} {cause}", f"{_undo_changes()} {_ask_for_upgrade()}"
    problems = {
        "names": _("The players’ names in this record cannot be used."),
        "dice": _("The dice in this record are wrong."),
        "layout": _("The island in this record is wrong."),
        "fairness": _("This record’s proof of fair tiles and dice is damaged."),
    }
    problem = problems.get(place, _("This record is damaged."))
    return f"{problem} {cause}", _undo_changes()


def _text_of(data: bytes) -> str:
    return data.decode(json.detect_encoding(data), errors="replace").strip()


def _sentence(error: EngineError) -> str:
    return say(error).removesuffix(".") + "."


def _where_records_are() -> str:
    return _("To get a game’s record, open its replay and choose “Download the record”.")


def _download_again() -> str:
    return _("Download the record again, or ask whoever sent it for a new copy.")


def _undo_changes() -> str:
    return _("If you edited the file, undo that change. Otherwise, download it again.")


def _ask_for_upgrade() -> str:
    return _("If it comes from a newer Atlantis, ask whoever runs this site to upgrade.")
