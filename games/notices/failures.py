"""Why a notice was not delivered, in words that its recipient may read."""


class Failure(Exception):
    pass


class Passing(Failure):
    """Worth another try."""


class Permanent(Failure):
    """Another try would end the same way."""


class Gone(Permanent):
    """The destination will never work again."""
