"""A game as lobbies and lists show it to one visitor. There is no field for its secret."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.clocks.wording import pace_of
from games.core import due
from games.core.models import Game, Pace, Seat, Status
from games.lobby.company import Company
from games.wording.rulesets import WORDING, GameWording, Option


class Sitter(NamedTuple):
    seat_id: int
    name: str
    is_bot: bool
    is_host: bool
    is_me: bool
    score: int | None
    rating: int | None


class Standing(NamedTuple):
    text: str
    tone: str = ""


@dataclass(frozen=True)
class Card:
    id: int
    url: str
    name: str
    is_public: bool
    is_rated: bool
    is_shared: bool
    pace: str
    ruleset: str
    wording: GameWording
    options: list[Option]
    size: int
    sitters: list[Sitter]
    turn: int
    updated: datetime
    deadline: datetime | None
    standing: Standing
    host_presence: Standing | None

    @property
    def free_seats(self) -> range:
        return range(self.size - len(self.sitters))

    @property
    def me(self) -> Sitter | None:
        return next((sitter for sitter in self.sitters if sitter.is_me), None)

    @property
    def host(self) -> Sitter | None:
        return next((sitter for sitter in self.sitters if sitter.is_host), None)


def card_of(game: Game, user_id: int | None, company: Company | None = None) -> Card:
    """The game should come from `game_lists`, which fetches its occupied seats."""
    seats = list(game.seats.all())
    people = [seat for seat in seats if seat.user_id]
    mine = next((seat for seat in people if seat.user_id == user_id), None)
    # If the host's account is gone, the next change to the lobby hands it to the first person.
    host = next((seat for seat in people if game.host_id in (seat.user_id, None)), None)
    ratings = company.ratings if company and game.status == Status.LOBBY else {}
    wording = WORDING[game.ruleset]
    return Card(
        id=game.pk,
        url=game.get_absolute_url(),
        name=game.name,
        is_public=game.is_public,
        is_rated=game.is_rated,
        is_shared=game.is_shared,
        pace=pace_of(game),
        ruleset=game.ruleset,
        wording=wording,
        options=[wording.options[option] for option in game.options],
        size=game.size,
        sitters=[
            Sitter(
                seat.pk,
                seat.name,
                bool(seat.bot),
                seat is host,
                seat is mine,
                _score(seat),
                ratings.get((seat.user_id, game.ruleset)),
            )
            for seat in seats
        ],
        turn=game.turn,
        updated=game.updated,
        deadline=due.deadline_of(game) if game.pace == Pace.DAYS else None,
        standing=_standing(game, seats, mine),
        host_presence=_host_presence(game, company) if company and host is not mine else None,
    )


def _host_presence(game: Game, company: Company) -> Standing | None:
    """Only a live table needs its host now. Elsewhere, silence also covers one who hides."""
    if game.pk in company.attended:
        return Standing(_("Host is here"), "success")
    if game.pace == Pace.LIVE and game.status == Status.LOBBY:
        return Standing(_("Host is away"), "warning")
    return None


def _score(seat: Seat) -> int | None:
    result = seat.game.result
    return result["scores"][seat.number - 1] if result and seat.number else None


def _standing(game: Game, seats: list[Seat], mine: Seat | None) -> Standing:
    if game.status == Status.LOBBY:
        if len(seats) == game.size:
            return Standing(_("All seats taken"), "success")
        counts = {"taken": len(seats), "size": game.size}
        return Standing(_("%(taken)d of %(size)d seats taken") % counts)
    if game.status == Status.VOID:
        return Standing(_("Void"), "plain")
    if game.status == Status.STOPPED:
        return Standing(_("Unfinished") if game.is_imported else _("Stopped"), "plain")
    if game.is_shared:
        mine = None
    if mine and mine.number in game.resigned:
        return Standing(_("You resigned"), "plain")
    if game.result:
        winners = [seat for seat in seats if seat.number in game.result["winners"]]
        if mine in winners:
            return Standing(_("You shared the win") if winners[1:] else _("You won"), "success")
        names = ", ".join(seat.name for seat in winners)
        return Standing(_("Won by %(names)s") % {"names": names}, "plain")
    if game.is_paused:
        return Standing(_("Paused by an admin") if game.is_held else _("Paused"), "warning")
    if mine and mine.bot:
        return Standing(_("A bot is playing for you"), "warning")
    acting = next(seat for seat in seats if seat.number == game.to_act)
    if acting is mine:
        return Standing(_("Your move"), "accent")
    return Standing(_("Waiting for %(name)s") % {"name": acting.name}, "plain")
