"""An admin's powers over a game. Each is used with a reason, which its players read."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.utils.translation import gettext as _

from accounts.models import User
from games.clocks import deadlines, halts, seating
from games.core import play
from games.core.locking import locked, writing
from games.core.models import Actor, Game, Pace, Status
from games.core.refusals import Refused
from games.engine.actions import Note
from games.inbox import services as inbox
from games.inbox.models import Kind
from games.moderation.authority import audited, check_impartial, may
from games.moderation.models import Deed


def deeds_open(game: Game) -> list[Deed]:
    """What could be done to the game as it stands."""
    if game.is_imported or not game.started or game.status == Status.VOID:
        return []
    if game.is_over:
        return [Deed.VOID]
    # Over the players' own pause too, which any of them could end.
    pause = [] if game.is_held else [Deed.PAUSE]
    resume = [Deed.RESUME] if game.is_paused else []
    clock = [] if game.pace == Pace.NONE else [Deed.EXTEND]
    seats = [] if game.is_shared else [Deed.REPLACE]
    return [*pause, *resume, *clock, *seats, Deed.VOID, Deed.REVEAL]


def reveal(admin: User, game: Game, reason: str) -> None:
    with _at_table(admin, Deed.REVEAL, game, reason), play.appending(game.pk) as log:
        log.append(None, Note("reveal"), Actor.ADMIN)


def pause(admin: User, game: Game, reason: str) -> None:
    with _at_table(admin, Deed.PAUSE, game, reason):
        halts.pause(game.pk, actor=Actor.ADMIN)


def resume(admin: User, game: Game, reason: str) -> None:
    with _at_table(admin, Deed.RESUME, game, reason):
        halts.resume(game.pk, actor=Actor.ADMIN)


def void(admin: User, game: Game, reason: str) -> None:
    with _at_table(admin, Deed.VOID, game, reason):
        halts.void(game.pk, actor=Actor.ADMIN)
        # The game counted for them too.
        left = User.objects.filter(former_seats__seat__game=game).exclude(seats__game=game)
        inbox.tell(left.values_list("pk", flat=True), Kind.VOID, game, reason=reason)


def extend(admin: User, game: Game, reason: str, seat: int, minutes: int) -> None:
    with _at_table(admin, Deed.EXTEND, game, reason, f"seat {seat}, {minutes} min"):
        deadlines.extend(game.pk, seat, timedelta(minutes=minutes), Actor.ADMIN)


def replace(admin: User, game: Game, reason: str, seat: int, newcomer: User | None) -> None:
    change = f"seat {seat} to " + (f"user {newcomer.pk}" if newcomer else "a bot")
    sitter = game.seats.get(number=seat).user
    with (
        writing(admin, sitter, newcomer),
        _at_table(admin, Deed.REPLACE, game, reason, change, sitter),
    ):
        if newcomer:
            _check_newcomer(admin, game, seat, newcomer)
        seating.replace(game.pk, seat, newcomer, Actor.ADMIN)


def _check_newcomer(admin: User, game: Game, seat: int, newcomer: User) -> None:
    check_impartial(admin, person=newcomer)
    if game.audit_entries.filter(deed=Deed.REVEAL, admin=newcomer).exists():
        raise Refused(_("They have looked at this game’s secrets, so they cannot play."))
    sitter = game.seats.filter(number=seat)
    if sitter.filter(user=newcomer).exists():
        raise Refused(_("That seat is still theirs. If a bot plays it, they can take it back."))
    # Any other account could be the admin's own, and would be shown the seat's hand.
    if not (may(admin, Deed.REVEAL) or sitter.filter(former_sitters__user=newcomer).exists()):
        raise Refused(
            _(
                "A new player would see this seat’s secrets, so you can seat only a bot, "
                "or somebody who has had this seat."
            )
        )


@contextmanager
def _at_table(
    admin: User, deed: Deed, game: Game, reason: str, detail: str = "", person: User | None = None
) -> Iterator[None]:
    with locked(game.pk, admin, person) as now, audited(admin, deed, reason, now, person, detail):
        if deed not in deeds_open(now):
            raise Refused(_("That cannot be done to this game as it now stands."))
        before = now.seq
        yield
        inbox.give_reason(now, before, reason)
