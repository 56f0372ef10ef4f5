"""What the host of a lobby may do, from opening it to starting its game."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from accounts import names
from accounts.models import User
from games.models import Game, Seat, Status
from games.models.game import new_invite, new_secret
from games.models.seat import SeedOrigin
from games.services import play
from games.services.clocks import vacations
from games.services.lobby import draw, setups
from games.services.lobby.changes import announce_change, changing
from games.services.lobby.joining import require_account, require_free_seat
from games.services.lobby.setups import Setup
from games.services.locking import writing
from games.services.refusals import Refused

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
