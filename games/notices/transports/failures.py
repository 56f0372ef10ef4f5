"""Why a notice was not delivered, in words that its recipient may read."""

from datetime import datetime

from django.utils.translation import gettext as _


class Failure(Exception):
    pass


class Passing(Failure):
    """Worth another try."""


class Busy(Passing):
    """The other end has said how long it is to be left alone."""

    def __init__(self, text: str, until: datetime) -> None:
        super().__init__(text)
        self.until = until


class Permanent(Failure):
    """Another try would end the same way."""


class Gone(Permanent):
    """The destination must never be used again."""

    def __init__(self) -> None:
        super().__init__(_("That browser or webhook no longer takes notices, and was removed."))
