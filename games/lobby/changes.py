"""The one path by which a lobby changes: `changing` saves it, and tells all whom it concerns."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from games.core.announcing import announce
from games.core.locking import locked
from games.core.models import Game, Status
from games.core.refusals import Refused
from games.inbox import services as inbox
from games.inbox.audiences import Change
from games.inbox.from_lobbies import tell_of_change
from games.inbox.models import Kind, News
from games.lobby import terms
from games.lobby.admission import NotInvited, admits

PUBLIC_GROUP = "lobbies"

made_public: list[Callable[[Game], None]] = []
"""Each is called with a lobby that anyone may now join, in the transaction that made it so."""


@contextmanager
def open_lobby(game_id: int, user: User, invite: str = "") -> Iterator[Game]:
    """Locked, if it is still open and this user may know of it."""
    with locked(game_id) as game:
        if not admits(game, user.pk, invite):
            raise NotInvited
        # An account whose row was simply deleted leaves its seat behind.
        deserted = game.seats.filter(user=None, bot="", label="")
        if game.status == Status.LOBBY and (game.host_id is None or deserted.exists()):
            with changing(game, Change.LEFT, by=None):
                deserted.delete()
        if game.started:
            raise Refused(_("This game has already started."))
        if game.status == Status.CANCELLED:
            raise Refused(_("This lobby has been cancelled."))
        yield game


@contextmanager
def changing(
    game: Game, change: Change, by: int | None, subject: int | None = None, **details: object
) -> Iterator[None]:
    """The game must be locked. `by` and `subject` are users' ids.

    What follows from the change is told too: a new host, or a lobby that is ready or deserted.
    """
    was_public, was_ready = game.is_public, is_ready(game)
    yield
    consequence = _find_host(game) if game.status == Status.LOBBY else None
    game.updated = timezone.now()
    game.save()
    tell_of_change(game, change, by, subject, **details)
    if consequence:
        tell_of_change(game, consequence, by)
    if (ready := is_ready(game)) and not was_ready:
        tell_of_change(game, Change.BECAME_READY, by)
    _retire_requests(game, is_ready=ready)
    if game.is_public and (change is Change.OPENED or not was_public):
        for subscriber in made_public:
            subscriber(game)
    # A person's own lists follow their inbox, which `tell_of_change` has had recounted.
    announce_to([group_of(game.pk), *([PUBLIC_GROUP] if was_public or game.is_public else [])])


def is_ready(game: Game) -> bool:
    """Full and agreed, so that it waits only for its host."""
    is_full = game.status == Status.LOBBY and game.seats.count() == game.size
    return is_full and not terms.asked(game).exists()


def _find_host(game: Game) -> Change | None:
    """If the host has gone, it is the account that has waited longest. Without one, it closes."""
    people = list(game.seats.filter(user__is_guest=False).values_list("user", flat=True))
    if game.host_id in people:
        return None
    if people:
        game.host_id = people[0]
        return Change.HOST_CHANGED
    game.host_id, game.status = None, Status.CANCELLED
    return Change.CANCELLED


def _retire_requests(game: Game, *, is_ready: bool) -> None:
    """News that asks for something stops counting as unread once that is no longer wanted."""
    invited = Q(kind__in=(Kind.INVITED, Kind.REMATCH))
    asked = Q(kind=Kind.ASKED_AGAIN)
    if game.status == Status.LOBBY:
        invited &= ~Q(user__in=game.invitations.filter(is_declined=False).values("user"))
        asked &= ~Q(user__in=terms.asked(game).values("user"))
    outdated = invited | asked | (Q() if is_ready else Q(kind=Kind.READY))
    unread = News.objects.filter(outdated, game=game, is_read=False)
    if readers := list(unread.values_list("user", flat=True)):
        unread.update(is_read=True)
        inbox.recount(readers)


def group_of(game_id: int) -> str:
    return f"lobby.{game_id}"


def group_of_user(user_id: int) -> str:
    return f"lobbies.user.{user_id}"


def announce_to(groups: Iterable[str]) -> None:
    for group in groups:
        announce(group, {"type": "lobby.changed", "group": group})
