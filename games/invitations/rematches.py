"""The same table again."""

from contextlib import suppress
from typing import NamedTuple

from django.utils.translation import gettext as _

from accounts.allowances import Allowance
from accounts.models import User
from games.core.locking import locked
from games.core.models import Game, Status
from games.core.models.game import new_secret
from games.core.refusals import Refused
from games.engine import chance
from games.invitations import services as invitations
from games.invitations.models import Invitation, Rematch
from games.lobby import draw, setups, terms
from games.lobby import services as lobby
from games.play_now import services as quick_start

OPENED = Allowance("rematches", most=20, seconds=60 * 60)


def rematch(game_id: int, user: User, seed: str = "", commitment: str = "") -> Game:
    """The first to ask opens its lobby, and those who ask later take a seat there."""
    people = list(User.objects.filter(seats__game=game_id, is_active=True))
    with locked(game_id, user, *people) as game:
        if not game.seats.filter(user=user).exists():
            raise lobby.NotInvited
        if not game.is_over:
            raise Refused(_("This game is not over yet."))
        if sequel := sequel_of(game):
            try:
                # The board from which they ask shows the last game's terms.
                invitations.accept(sequel.pk, user, seed, commitment, terms.fingerprint(game))
            except lobby.NotInvited:
                raise Refused(_("There is a rematch already. Ask its host for a seat.")) from None
        elif not may_open(game, user):
            raise Refused(_("A player with an account can offer a rematch, and you will be asked."))
        else:
            OPENED.spend(user.pk)
            sequel = _open(game, user, people, seed, commitment)
            Rematch.objects.update_or_create(game=game, defaults={"sequel": sequel})
    sequel.refresh_from_db()
    return sequel


def may_open(game: Game, user: User) -> bool:
    """A guest cannot host other people, but can have another game against bots."""
    return not user.is_guest or not game.seats.exclude(user=None).exclude(user=user).exists()


def sequel_of(game: Game) -> Game | None:
    """A rematch that was cancelled, or has been played, leaves room for another."""
    in_play = Rematch.objects.filter(sequel__status__in=(Status.LOBBY, Status.RUNNING))
    found = in_play.filter(game=game).select_related("sequel").first()
    return found.sequel if found else None


class Prospect(NamedTuple):
    """What the board offers one player once the game is over."""

    commitment: str | None
    """That of the game in which they would sit down. None if they sit there already."""
    offer: Invitation | None = None
    has_other_terms: bool = False
    must_be_asked: bool = False

    @property
    def key(self) -> str:
        """Differs whenever what is shown does."""
        offer = self.offer and self.offer.pk
        return f"{self.commitment}-{offer}-{self.has_other_terms}-{self.must_be_asked}"


def prospect_of(game: Game, user: User) -> Prospect:
    sequel = sequel_of(game) if game.is_over else None
    if sequel is None:
        return Prospect(
            chance.commitment(game.rematch_secret), must_be_asked=not may_open(game, user)
        )
    if sequel.seats.filter(user=user).exists():
        return Prospect(None)
    offer = invitations.waiting_for(user).filter(game=sequel).first()
    return Prospect(sequel.commitment, offer, terms.of(sequel) != terms.of(game))


def _open(game: Game, host: User, people: list[User], seed: str, commitment: str) -> Game:
    secret, game.rematch_secret = game.rematch_secret, new_secret()
    game.save(update_fields=["rematch_secret"])
    if host.is_guest:
        return quick_start.against_bots(host, game.ruleset, secret, seed, commitment)
    sequel = lobby.create(host, setups.setup_of(game), secret)
    draw.take_seed(sequel, host, seed, commitment)
    for seat in game.seats.exclude(user=host).select_related("user"):
        if seat.user:
            # Someone who has since been blocked or suspended leaves a free seat.
            if seat.user in people:
                with suppress(Refused):
                    invitations.invite(sequel, host, seat.user, is_rematch=True)
        elif seat.bot and not game.is_rated:
            lobby.add_bot(sequel.pk, host, seat.bot)
        elif game.is_shared:
            lobby.add_player(sequel.pk, host, seat.label)
    if sequel.seats.count() == sequel.size:
        lobby.start(sequel.pk, host)
    return sequel
