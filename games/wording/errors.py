from django.utils.translation import gettext

from games.engine.errors import EngineError


def say(error: EngineError) -> str:
    """The engine's message, in the reader's language."""
    details = {
        name: say(detail) if isinstance(detail, EngineError) else detail
        for name, detail in error.details.items()
    }
    return gettext(error.wording).format(**details)
