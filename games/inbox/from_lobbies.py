"""Turns a change to a lobby into news, as audiences.py says."""

from collections.abc import Set

from games.core.models import Game
from games.inbox import services
from games.inbox.audiences import WHO_IS_TOLD, Change, Who


def tell_of_change(
    game: Game, change: Change, by: int | None, subject: int | None = None, **details: object
) -> None:
    """Call it once the change is made. `by` and `subject` are users' ids."""
    seated = set(game.seats.exclude(user=None).values_list("user", flat=True))
    invited = set(game.invitations.filter(is_declined=False).values_list("user", flat=True))
    people: dict[Who, Set[int | None]] = {
        Who.SUBJECT: {subject},
        Who.OTHERS: seated - {subject},
        Who.HOST: {game.host_id},
        Who.INVITED: invited - seated,
    }
    for who, kind in WHO_IS_TOLD[change].items():
        services.tell(people[who] - {by}, kind, game, person_id=by, seq=0, details=details)
    services.recount({by, subject} | seated | invited)
