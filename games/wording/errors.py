"""Translates what the engine refuses, which it says in English alone and in notation."""

from collections.abc import Mapping

from django.utils.text import capfirst
from django.utils.translation import gettext

from games.engine.errors import EngineError
from games.engine.state import Step
from games.engine.violations import WrongStep
from games.wording.explorers import explorer_name
from games.wording.pieces import BACKS, COLOURS, FACES, TERRAINS
from games.wording.steps import NOT_NOW

# Any other detail is notation, which is the same in every language.
_NAMES: Mapping[str, Mapping[str, object]] = {
    "colour": COLOURS,
    "back": BACKS,
    **dict.fromkeys(["creature", "rolled"], FACES),
    **dict.fromkeys(["terrain", "lower", "higher"], TERRAINS),
}


def say(error: EngineError) -> str:
    """The engine's message in the reader's language, with pieces named as the board names them."""
    if isinstance(error, WrongStep):
        return str(NOT_NOW[Step(str(error.details["step"]))])
    details = {name: _in_words(name, detail) for name, detail in error.details.items()}
    text = gettext(error.wording).format(**details)
    return capfirst(text) if "explorer" in details else text


def _in_words(name: str, detail: object) -> object:
    if isinstance(detail, EngineError):
        return say(detail)
    if name in ("explorer", "explorers"):
        return ", ".join(map(explorer_name, str(detail).split(", ")))
    return _NAMES.get(name, {}).get(str(detail), detail)
