"""Input that makes no sense, as opposed to an action that the rules refuse."""


def _(message: str) -> str:
    """Mark a message for translation, which is the web layer's business."""
    return message


class EngineError(Exception):
    """Keeps its wording apart from its details, so that it can be said in another language."""

    def __init__(self, wording: str, **details: object) -> None:
        super().__init__(wording.format(**details))
        self.wording = wording
        self.details = details


class BadNotation(EngineError):
    """Text that is no action at all."""


class BadTable(EngineError):
    """A ruleset, number of players and options that cannot be played."""


class BadRecord(EngineError):
    """A file that is no game record, or a position that contradicts itself."""
