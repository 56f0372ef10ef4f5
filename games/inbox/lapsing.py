"""News of how a table stands can stop being true before it is read or sent."""

from games.core.models import Game
from games.core.timekeeping import ADMINS_PAUSE, Stage
from games.inbox.models import Kind, News

_OF_ONES_SEAT = (Kind.TIMED_OUT, Kind.ABSENCE_WARNING, Kind.ABSENT, Kind.BOT_IN_MY_SEAT)
_PASSING = (*_OF_ONES_SEAT, Kind.OTHER_ABSENT, Kind.VOTE_OPENED, Kind.PAUSED)


def has_lapsed(news: News, game: Game) -> bool:
    """It reads the game's summary and its seats, and so makes no query for a list of news."""
    if news.kind not in _PASSING:
        return False
    playing = {seat.user_id: seat for seat in game.seats.all() if seat.number not in game.resigned}
    own = playing.get(news.user_id)
    if game.is_over or own is None:
        return True
    stages = game.absences_told or {}
    match Kind(news.kind):
        case Kind.ABSENCE_WARNING:
            return stages.get(str(own.number)) != Stage.WARNED
        case Kind.ABSENT:
            return stages.get(str(own.number)) != Stage.ABSENT
        case Kind.OTHER_ABSENT:
            other = playing.get(news.person_id) if news.person_id else None
            return other is None or stages.get(str(other.number)) != Stage.ABSENT
        case Kind.BOT_IN_MY_SEAT:
            return not own.bot
        case Kind.VOTE_OPENED:
            return own.number not in (game.wanted_votes or {}).get(news.details.get("word"), ())
        case Kind.PAUSED:
            is_admins = news.details.get("word") == ADMINS_PAUSE
            return not (game.is_held if is_admins else game.is_paused)
    return False
