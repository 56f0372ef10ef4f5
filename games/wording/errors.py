"""Translates what the engine refuses, which it says in English alone."""

from collections.abc import Mapping

from django.utils.translation import gettext

from games.engine.errors import EngineError
from games.wording.pieces import BACKS, COLOURS, TERRAINS
from games.wording.steps import STEPS

# Any other detail is notation, which is the same in every language.
_NAMES: Mapping[str, Mapping[str, object]] = {
    "colour": COLOURS,
    "step": STEPS,
    **dict.fromkeys(["back", "creature", "rolled"], BACKS),
    **dict.fromkeys(["terrain", "lower", "higher"], TERRAINS),
}


def say(error: EngineError) -> str:
    """The engine's message, in the reader's language."""
    details = {
        name: say(detail)
        if isinstance(detail, EngineError)
        else _NAMES.get(name, {}).get(str(detail), detail)
        for name, detail in error.details.items()
    }
    return gettext(error.wording).format(**details)
