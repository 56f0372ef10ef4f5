"""Under which of a person's choices each kind of news is sent. The rest stays in the inbox."""

from games.inbox.models import Kind as Of
from games.notices.models import Kind

PRIVATE = (Of.REPORT_ANSWERED, Of.LINE_HIDDEN, Of.SUSPENDED, Of.REINSTATED)
"""Never sent to a channel, which others read too."""

_SORTED = {
    Kind.INVITED: (Of.INVITED, Of.REMATCH),
    Kind.STARTED: (Of.STARTED,),
    Kind.FINISHED: (Of.FINISHED, Of.STOPPED, Of.VOID),
    Kind.VOTE: (Of.VOTE_OPENED,),
    Kind.REPLACED: (
        Of.ABSENCE_WARNING,
        Of.ABSENT,
        Of.OTHER_ABSENT,
        Of.BOT_IN_MY_SEAT,
        Of.SEAT_LOST,
        Of.SEAT_GIVEN,
    ),
    Kind.CLOCK: (Of.TIMED_OUT, Of.PAUSED, Of.RESUMED),
    Kind.LOBBY: (Of.READY, Of.REMOVED, Of.HOSTING, Of.TERMS_CHANGED, Of.ASKED_AGAIN, Of.CANCELLED),
    Kind.ADMIN: (Of.EXTENDED, Of.REVEALED, *PRIVATE),
}
TOPICS: dict[str, Kind] = {news: topic for topic, kinds in _SORTED.items() for news in kinds}
"""A feature that has kinds of its own adds them."""
