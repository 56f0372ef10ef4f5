"""A game before its first action: who sits at it, and what its host may do."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from django.core.exceptions import ValidationError
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _

from accounts import names
from accounts.models import User
from games.blocks import services as blocks
from games.clocks import vacations
from games.core import play
from games.core.announcing import announce
from games.core.locking import locked, writing
from games.core.models import Game, Seat, Status
from games.core.models.game import new_invite, new_secret
from games.core.models.seat import SeedOrigin
from games.core.refusals import Refused
from games.lobby import draw, setups
from games.lobby.draw import take_seed
from games.lobby.setups import Setup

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


def join(
    game_id: int, user: User, *, invite: str = "", seed: str = "", commitment: str = ""
) -> None:
    with writing(user), changing(game_id, user, invite) as game:
        require_account(user)
        if game.seats.filter(user=user).exists():
            raise Refused(_("You already have a seat here."))
        if game.is_shared:
            raise Refused(_("This game is played on its host’s device."))
        seated = User.objects.filter(seats__game=game)
        # It does not say why: nobody is told that they are blocked.
        if any(blocks.between(user, other) for other in seated):
            raise Refused(_("You cannot join this table."))
        require_free_seat(game)
        game.seats.create(user=user, seed_origin=SeedOrigin.SITE)
        take_seed(game, user, seed, commitment)


def leave(game_id: int, user: User) -> None:
    with changing(game_id, user) as game:
        game.seats.filter(user=user).delete()
        if game.host_id == user.pk:
            find_new_host(game)


def require_account(user: User) -> None:
    if user.is_guest:
        raise Refused(_("Sign up to play with other people."))


def require_free_seat(game: Game) -> None:
    if game.seats.count() >= game.size:
        raise Refused(_("The last seat has been taken."))


MAX_HOSTED = 20
BOT_LEVELS = ("easy", "normal", "hard")
MAX_LABEL_LENGTH = 24


def create(host: User, setup: Setup, secret: str = "") -> Game:
    """`secret` is one that a page has already committed to."""
    require_account(host)
    with writing(host):
        if Game.objects.filter(host=host, status=Status.LOBBY).count() >= MAX_HOSTED:
            reason = _("You already host %(limit)d open lobbies. Start or cancel one first.")
            raise Refused(reason % {"limit": MAX_HOSTED})
        game = Game(host=host, secret=secret or new_secret())
        setups.arrange(game, setup)
        game.save()
        game.seats.create(user=host, seed_origin=SeedOrigin.SITE)
        announce_change(game, {host.pk}, was_public=False)
    return game


def edit(game_id: int, host: User, setup: Setup) -> None:
    with _hosting(game_id, host) as game:
        taken = game.seats.count()
        if setup.size < taken:
            reason = _("%(taken)d seats are taken. Remove a player or a bot first.")
            raise Refused(reason % {"taken": taken})
        setups.arrange(game, setup)
        setups.check_company(game, list(game.seats.all()))


def add_bot(game_id: int, host: User, level: str) -> None:
    with _hosting(game_id, host) as game:
        if level not in BOT_LEVELS:
            raise Refused(_("Choose an easy, normal or hard bot."))
        require_free_seat(game)
        setups.check_company(game, [game.seats.create(bot=level)])


def add_player(game_id: int, host: User, label: str) -> None:
    """Somebody who will share the host's device, and needs no account."""
    with _hosting(game_id, host) as game:
        label = names.tidy(label)
        if not 0 < len(label) <= MAX_LABEL_LENGTH:
            raise Refused(
                _("Give a name of up to %(most)d characters.") % {"most": MAX_LABEL_LENGTH}
            )
        try:
            names.validate(label)
        except ValidationError as error:
            raise Refused(error.messages[0]) from None
        if any(names.look_alike(label, seat.name) for seat in game.seats.all()):
            raise Refused(_("Somebody at this table has that name already."))
        require_free_seat(game)
        setups.check_company(game, [game.seats.create(label=label)])


def remove(game_id: int, host: User, seat_id: int) -> Seat:
    with _hosting(game_id, host) as game:
        seat = game.seats.select_related("user").filter(pk=seat_id).first()
        if seat is None:
            raise Refused(_("That seat is already free."))
        if seat.user_id == host.pk:
            raise Refused(_("To give up your own seat, leave the lobby."))
        seat.delete()
    return seat


def revoke_invite(game_id: int, host: User) -> None:
    """The old link stops working, and a new one takes its place."""
    with _hosting(game_id, host) as game:
        game.invite = new_invite()


def cancel(game_id: int, host: User) -> None:
    with _hosting(game_id, host) as game:
        game.status = Status.CANCELLED


def start(game_id: int, host: User, *, seed: str = "", commitment: str = "") -> None:
    """The host's seed comes only now, because they sat down before there was a commitment."""
    with _hosting(game_id, host) as game:
        draw.take_seed(game, host, seed, commitment)
        seats = list(game.seats.all())
        if reason := setups.objection(game.rules, len(seats), game.options):
            raise Refused(reason)
        deal(game, seats)


def deal(game: Game, seats: Sequence[Seat]) -> None:
    """Draw the order of play and start. The game must be locked, or not yet committed."""
    draw.seat_everyone(game, seats)
    play.begin(game)
    if vacations.is_anyone_away(seats):
        with play.appending(game.pk) as log:
            vacations.note_changes(log, seats)
        game.refresh_from_db()


@contextmanager
def _hosting(game_id: int, user: User) -> Iterator[Game]:
    with changing(game_id, user) as game:
        if game.host_id != user.pk:
            raise Refused(_("Only the host can do that."))
        yield game
