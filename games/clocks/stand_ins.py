"""A bot in a person's seat. The seat keeps its user, who may take it back."""

from games.core.log import Log
from games.core.models import Actor
from games.engine.actions import Note

LEVEL = "normal"


def cover(log: Log, number: int) -> None:
    """For the rest of this turn."""
    _set_bot(log, number, LEVEL)
    log.append(None, Note("cover", number), Actor.CLOCK)


def take_over(log: Log, number: int, by: int | None, actor: Actor) -> None:
    _set_bot(log, number, log.seat(number).bot or LEVEL)
    log.append(by, Note("replace", number, "bot"), actor)


def dismiss(log: Log, number: int) -> None:
    """The person is back, so a bot that plays their seat stands down."""
    if log.seat(number).bot:
        welcome_back(log, number)


def welcome_back(log: Log, number: int) -> None:
    """It ends their absence, whether or not a bot has the seat just now."""
    _set_bot(log, number, "")
    log.append(number, Note("return", number), Actor.PLAYER)


def end_cover(log: Log) -> None:
    """Give a covered seat back, if its turn is done. After a defence, the next may be its own."""
    covered, state = log.now.clocks.covered, log.now.state
    goes_on = covered == log.now.clocks.waiting_on and state.turn == log.before.state.turn
    if covered and not goes_on and log.seat(covered).bot:
        _set_bot(log, covered, "")
        if not log.now.course.is_over:
            log.append(None, Note("uncover", covered), Actor.CLOCK)


def _set_bot(log: Log, number: int, level: str) -> None:
    seat = log.seat(number)
    seat.bot = level
    seat.save(update_fields=["bot"])
