"""A person's own games as cards: those that wait on them first, by deadline."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from django.db.models import Case, QuerySet, When
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from accounts.models import User
from games.core import game_lists
from games.core.models import Game, Status
from games.core.models.former_sitter import Departure
from games.home import glimpses
from games.home.thumbnail import draw_thumbnail
from games.inbox.waits import Wait
from games.lobby.cards import Card, Sitter, Standing, card_of
from games.lobby.company import Company
from games.wording.pieces import COLOURS


class Player(NamedTuple):
    sitter: Sitter
    colours: Sequence[str] = ()
    saved: int | None = None
    """None until somebody at the table has saved an explorer."""


class Listed(NamedTuple):
    card: Card
    players: list[Player]
    picture: SafeString | None
    is_waiting: bool = False
    remark: str = ""

    @property
    def own_colours(self) -> list[str]:
        own = (player for player in self.players if player.sitter.is_me)
        return [] if self.card.is_shared else [str(COLOURS[c]) for p in own for c in p.colours]


def games_of(user: User, waits: Sequence[Wait]) -> QuerySet[Game]:
    """After those that wait come lobbies, running games and finished ones."""
    held = user.seats.order_by().values("game")
    rank = Case(
        *(When(pk=wait.game_id, then=place) for place, wait in enumerate(waits, -len(waits))),
        When(status=Status.LOBBY, then=0),
        When(status=Status.RUNNING, then=1),
        default=2,
    )
    return (
        game_lists.with_seats()
        .filter(pk__in=held.union(user.former_seats.values("seat__game")))
        .exclude(status=Status.CANCELLED)
        .select_related("glimpse")
        .order_by(rank, "-updated", "-pk")
    )


def listed_for(
    user: User, games: Sequence[Game], waits: Sequence[Wait], company: Company
) -> list[Listed]:
    by_game = {wait.game_id: wait for wait in waits}
    former = user.former_seats.filter(seat__game__in=games).order_by("pk")
    departures = dict(former.values_list("seat__game", "why"))
    return [
        _own(listed(game, user.pk, company), by_game.get(game.pk), departures) for game in games
    ]


def listed(game: Game, user_id: int | None, company: Company | None = None) -> Listed:
    card, board = card_of(game, user_id, company), glimpses.of(game)
    if board is None:
        return Listed(card, [Player(sitter) for sitter in card.sitters], None)
    is_told = any(board["saved"]) and not game.result
    by_seat = zip(card.sitters, board["colours"], board["saved"], strict=True)
    players = [Player(one, colours, saved if is_told else None) for one, colours, saved in by_seat]
    return Listed(card, players, draw_thumbnail(board))


def _own(game: Listed, wait: Wait | None, departures: Mapping[int, str]) -> Listed:
    card = game.card
    if wait:
        wanted = Standing(str(wait.wanted), "accent")
        card = replace(card, standing=wanted, deadline=wait.deadline and card.deadline)
        return game._replace(card=card, is_waiting=True)
    if card.me or card.id not in departures:
        return game
    card = replace(card, standing=Standing(_("No longer your seat"), "plain"), deadline=None)
    return game._replace(card=card, remark=str(Departure(departures[card.id]).label))
