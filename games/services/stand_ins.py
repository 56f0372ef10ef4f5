"""A bot in a person's seat. The seat keeps its user, who may take it back."""

from games.engine.actions import Note
from games.models import Actor
from games.services.log import Log

LEVEL = "normal"


def cover(log: Log, number: int) -> None:
    """For the rest of this turn."""
    _set_bot(log, number, LEVEL)
    log.append(None, Note("cover", number), Actor.CLOCK)


def take_over(log: Log, number: int, by: int | None, actor: Actor) -> None:
    _set_bot(log, number, LEVEL)
    log.append(by, Note("replace", number, "bot"), actor)


def dismiss(log: Log, number: int) -> None:
    """The person is back."""
    _set_bot(log, number, "")
    log.append(number, Note("return", number), Actor.PLAYER)


def end_cover(log: Log) -> None:
    """Give a covered seat back, if its turn is done."""
    clocks = log.now.clocks
    if clocks.covered and clocks.covered != clocks.waiting_on and log.seat(clocks.covered).bot:
        _set_bot(log, clocks.covered, "")
        if not log.now.course.is_over:
            log.append(None, Note("uncover", clocks.covered), Actor.CLOCK)


def _set_bot(log: Log, number: int, level: str) -> None:
    seat = log.seat(number)
    seat.bot = level
    seat.save(update_fields=["bot"])
