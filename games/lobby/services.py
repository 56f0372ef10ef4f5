"""A game before its first action: who sits at it, and what its host may do."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from copy import copy

from django.core.exceptions import ValidationError
from django.utils.text import get_text_list
from django.utils.translation import gettext as _

from accounts import names
from accounts.models import User
from games.clocks import vacations
from games.core import play
from games.core.locking import writing
from games.core.models import Game, Seat, Status
from games.core.models.game import new_invite, new_secret
from games.core.models.seat import SeedOrigin
from games.core.refusals import Refused
from games.engine import rulesets
from games.inbox.audiences import Change
from games.lobby import draw, setups, terms
from games.lobby.admission import NotInvited as NotInvited
from games.lobby.admission import admits as admits
from games.lobby.admission import (
    has_a_block_with,
    is_shut_out,
    kept_for,
    require_free_seat,
    welcomes,
)
from games.lobby.changes import PUBLIC_GROUP as PUBLIC_GROUP
from games.lobby.changes import announce_to as announce_to
from games.lobby.changes import changing, open_lobby
from games.lobby.changes import group_of_user as group_of_user
from games.lobby.models import NewTerms, Parting
from games.lobby.setups import Setup

MAX_HOSTED = 20
BOT_LEVELS = ("easy", "normal", "hard", "expert")
MAX_LABEL_LENGTH = 24


def join(
    game_id: int,
    user: User,
    *,
    invite: str = "",
    seed: str = "",
    commitment: str = "",
    shown: str = "",
) -> None:
    """`shown` is the fingerprint of the terms that they read. Without it they take any."""
    with writing(user), open_lobby(game_id, user, invite) as game:
        if game.seats.filter(user=user).exists():
            raise Refused(_("You already have a seat here."))
        if not welcomes(game, user, invite):
            raise Refused(_("You need an account to join this table."))
        setups.check_player(game, user)
        if game.is_shared:
            raise Refused(_("This game is played on its host’s device."))
        if is_shut_out(game, user.pk):
            raise Refused(_("You were removed from this table. Only its host can invite you back."))
        # It does not say why: nobody is told that they are blocked.
        if has_a_block_with(game, user):
            raise Refused(_("You cannot join this table."))
        require_free_seat(game, user)
        if shown:
            terms.require_current(game, shown)
        with changing(game, Change.JOINED, user.pk):
            game.seats.create(user=user, seed_origin=SeedOrigin.SITE)
            draw.take_seed(game, user, seed, commitment)
            game.invitations.filter(user=user).delete()
            game.partings.filter(user=user).delete()


def agree(game_id: int, user: User, shown: str) -> None:
    with open_lobby(game_id, user) as game:
        if not game.seats.filter(user=user).exists():
            raise Refused(_("You have no seat here."))
        terms.require_current(game, shown)
        with changing(game, Change.TERMS_ACCEPTED, user.pk):
            NewTerms.objects.filter(seat__game=game, seat__user=user).delete()


def leave(game_id: int, user: User) -> None:
    with open_lobby(game_id, user) as game:
        if seat := game.seats.filter(user=user).first():
            with changing(game, Change.LEFT, user.pk):
                _vacate(game, seat, Parting.Why.LEFT)


def require_account(user: User) -> None:
    if user.is_guest:
        raise Refused(_("Sign up to do that. A guest can sit down only where they are invited."))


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
        with changing(game, Change.OPENED, host.pk):
            game.seats.create(user=host, seed_origin=SeedOrigin.SITE)
    return game


def edit(game_id: int, host: User, setup: Setup) -> None:
    with _hosting(game_id, host) as game:
        taken = game.seats.count()
        if setup.size < taken:
            reason = _("%(taken)d seats are taken. Remove a player or a bot first.")
            raise Refused(reason % {"taken": taken})
        if (kept := kept_for(game)) and (setup.size < taken + len(kept) or setup.is_shared):
            raise Refused(_free_them_first(kept))
        edited = copy(game)
        setups.arrange(edited, setup)
        setups.check_company(edited, list(game.seats.select_related("user")))
        for person in kept:
            setups.check_player(edited, person)
        was, now, is_renamed = terms.of(game), terms.of(edited), edited.name != game.name
        if was == now and not is_renamed:
            return
        agreements = terms.agreed_by_others(game)
        is_asking = terms.differ_mainly(was, now) and any(
            terms.differ_mainly(agreed, now) for agreed in agreements.values()
        )
        change = Change.MAIN_TERMS_CHANGED if is_asking else Change.TERMS_CHANGED
        with changing(game, change, host.pk, was=was, now=now, is_renamed=is_renamed):
            setups.arrange(game, setup)
            terms.put_to(game, agreements)


def add_bot(game_id: int, host: User, level: str) -> None:
    with _hosting(game_id, host) as game:
        if level not in BOT_LEVELS:
            raise Refused(_("Choose an easy, normal, hard or expert bot."))
        require_free_seat(game)
        with changing(game, Change.BOT_ADDED, host.pk):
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
        with changing(game, Change.PLAYER_ADDED, host.pk):
            setups.check_company(game, [game.seats.create(label=label)])


def remove(game_id: int, host: User, seat_id: int) -> Seat:
    with _hosting(game_id, host) as game:
        seat = game.seats.select_related("user").filter(pk=seat_id).first()
        if seat is None:
            raise Refused(_("That seat is already free."))
        if seat.user_id == host.pk:
            raise Refused(_("To give up your own seat, leave the lobby."))
        with changing(game, Change.REMOVED, host.pk, seat.user_id):
            _vacate(game, seat, Parting.Why.REMOVED)
    return seat


def revoke_invite(game_id: int, host: User) -> None:
    """The old link stops working, and a new one takes its place."""
    with _hosting(game_id, host) as game, changing(game, Change.LINK_REVOKED, host.pk):
        game.invite = new_invite()


def cancel(game_id: int, host: User) -> None:
    with _hosting(game_id, host) as game, changing(game, Change.CANCELLED, host.pk):
        game.status = Status.CANCELLED


def start(game_id: int, host: User, *, seed: str = "", commitment: str = "") -> None:
    """The host's seed comes only now, because they sat down before there was a commitment."""
    with _hosting(game_id, host) as game:
        if reason := obstacle(game):
            raise Refused(reason)
        with changing(game, Change.STARTED, host.pk):
            draw.take_seed(game, host, seed, commitment)
            NewTerms.objects.filter(seat__game=game).delete()
            deal(game, list(game.seats.all()))


def obstacle(game: Game) -> str | None:
    """Why the host cannot start yet, if they cannot."""
    if kept := kept_for(game):
        return _free_them_first(kept)
    if asked := [seat.name for seat in terms.asked(game)]:
        reason = _("The game cannot start until the new terms are agreed to by %(names)s.")
        return reason % {"names": get_text_list([*asked], _("and"))}
    # An account may have declared itself a bot since it sat down.
    for person in User.objects.filter(seats__game=game, is_bot=True):
        if bar := setups.bar_to(game, person):
            return bar
    return setups.objection(game.rules, game.seats.count(), game.options)


def deal(game: Game, seats: Sequence[Seat]) -> None:
    """Draw the order of play and start. The game must be locked, or not yet committed."""
    # The lobby may have been opened before the rules were last corrected.
    game.rules_version = rulesets.named(game.ruleset).version
    game.save(update_fields=["rules_version"])
    draw.seat_everyone(game, seats)
    play.begin(game)
    if vacations.is_anyone_away(seats):
        with play.appending(game.pk) as log:
            vacations.note_changes(log, seats)
        game.refresh_from_db()


def _vacate(game: Game, seat: Seat, why: Parting.Why) -> None:
    seat.delete()
    if seat.user_id:
        game.partings.update_or_create(user_id=seat.user_id, defaults={"why": why})


def _free_them_first(kept: Sequence[User]) -> str:
    reason = _("Seats are kept for the last game’s players: %(names)s. Wait, or free them.")
    return reason % {"names": get_text_list([user.display_name for user in kept], _("and"))}


@contextmanager
def _hosting(game_id: int, user: User) -> Iterator[Game]:
    with open_lobby(game_id, user) as game:
        if game.host_id != user.pk:
            raise Refused(_("Only the host can do that."))
        yield game
