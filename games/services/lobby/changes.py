"""What every change to a lobby goes through: who is let in, the lock, and who is told."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _

from accounts.models import User
from games.models import Game, Status
from games.services.announcing import announce
from games.services.locking import locked
from games.services.refusals import Refused

PUBLIC_GROUP = "lobbies"


class NotInvited(Exception):
    """The lobby is private, and the user has neither a seat nor its current link."""


def admits(game: Game, user_id: int | None, invite: str = "") -> bool:
    """Whether this visitor may know of the lobby at all."""
    return (
        game.is_public
        or constant_time_compare(invite, game.invite)
        or (user_id is not None and game.seats.filter(user_id=user_id).exists())
    )


@contextmanager
def changing(game_id: int, user: User, invite: str = "") -> Iterator[Game]:
    """An open lobby, locked. It is saved afterwards, and all whom it concerns are told."""
    with locked(game_id) as game:
        if not admits(game, user.pk, invite):
            raise NotInvited
        if game.started:
            raise Refused(_("This game has already started."))
        if game.status == Status.CANCELLED:
            raise Refused(_("This lobby has been cancelled."))
        # A deleted account leaves its seat behind, and perhaps a lobby without a host.
        game.seats.filter(user=None, bot="", label="").delete()
        if game.host_id is None:
            find_new_host(game)
        was_public = game.is_public
        people = set(game.seats.exclude(user=None).values_list("user_id", flat=True))
        yield game
        game.updated = timezone.now()
        game.save()
        announce_change(game, {user.pk, *people}, was_public=was_public)


def find_new_host(game: Game) -> None:
    """The person who has waited longest. Bots alone are no lobby."""
    heir = game.seats.exclude(user=None).first()
    game.host_id = heir.user_id if heir else None
    if heir is None:
        game.status = Status.CANCELLED


def group_of(game_id: int) -> str:
    return f"lobby.{game_id}"


def group_of_user(user_id: int) -> str:
    return f"lobbies.user.{user_id}"


def announce_change(game: Game, user_ids: set[int], *, was_public: bool) -> None:
    groups = [group_of(game.pk), *map(group_of_user, user_ids)]
    if was_public or game.is_public:
        groups.append(PUBLIC_GROUP)
    announce_to(groups)


def announce_to(groups: Iterable[str]) -> None:
    for group in groups:
        announce(group, {"type": "lobby.changed", "group": group})
