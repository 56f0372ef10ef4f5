"""A new game against bots, from the start of any turn of one that is over."""

import re
from itertools import count, cycle
from typing import NamedTuple

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.allowances import Allowance
from accounts.models import User
from games.core import copying
from games.core.locking import writing
from games.core.log import chance_of
from games.core.models import Game, Seat
from games.core.models.seat import SeedOrigin
from games.engine.chance import site_seed
from games.engine.deeds import by_turn, deeds_in
from games.engine.redeal import dealt_afresh
from games.engine.replay import Replay
from games.history.records import record_of
from games.lobby import services as lobby
from games.play_now import difficulty, tickets
from games.play_now.services import KIND_OPTIONS

GAMES = Allowance("played_on", most=20, seconds=60 * 60)


class NoSuchTurn(Exception):
    pass


class Share(NamedTuple):
    """What the page sent towards the draw. Any of it may be empty."""

    ticket: str = ""
    seed: str = ""
    commitment: str = ""


def play_on(source: Game, turn: int, user: User, level: str, share: Share) -> Game:
    """The user gets the seat whose turn it is. The rules are those that `source` was played by."""
    deeds = deeds_in(Replay(record_of(source)))
    if not (next_up := by_turn(deeds).get(turn)):
        raise NoSuchTurn
    copied, own = [deed for deed in deeds if deed.row < next_up[0].row], next_up[0].before.active
    GAMES.spend(user.pk)
    with writing(user):
        opponents, secret = difficulty.choose(user, level), tickets.redeem(share.ticket)
    # Nobody can be expected to remember values that were placed in another game.
    options = {*source.options, *set(KIND_OPTIONS).intersection(source.rules.options)}
    game = Game(
        name=_("Practice against the bots"),
        host=user,
        secret=secret,
        ruleset=source.ruleset,
        rules_version=source.rules_version,
        options=sorted(options),
        asks_defences=True,
        size=source.size,
        started=timezone.now(),
    )
    seats = _seats(game, user, own, opponents, share)
    # Worked out before the transaction, which then has only to insert it.
    copy = copying.copy_of(game, seats, copied, dealt_afresh(own, copied, chance_of(game, seats)))
    with writing(user):
        copying.begin(game, seats, copy)
        lobby.announce_to([lobby.group_of_user(user.pk)])
    return game


def _seats(
    game: Game, user: User, own: int, opponents: tuple[str, ...], share: Share
) -> list[Seat]:
    bots, unsent, seats = cycle(opponents), count(1), []
    for number in range(1, game.size + 1):
        seat = Seat(game=game, number=number, seed_origin=SeedOrigin.SITE)
        seat.user, seat.bot = (user, "") if number == own else (None, next(bots))
        if number == own and re.fullmatch("[0-9a-f]{32}", share.seed):
            is_answer = share.commitment == game.commitment
            seat.seed = share.seed
            seat.seed_origin = SeedOrigin.ANSWER if is_answer else SeedOrigin.PLAYER
        else:
            seat.seed = site_seed(game.secret, next(unsent))
        seats.append(seat)
    return seats
