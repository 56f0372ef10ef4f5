"""A game against bots, with no lobby to wait in."""

from django.utils.translation import gettext as _

from accounts.models import User
from games.core.locking import writing
from games.core.models import Game, Seat
from games.core.models.seat import SeedOrigin
from games.engine import rulesets
from games.lobby import draw
from games.lobby import services as lobby
from games.play_now import difficulty, tickets

# A newcomer has enough to learn without having to remember ten values.
KIND_OPTIONS = ("open_values",)


def play_now(
    user: User,
    ruleset: str,
    seed: str = "",
    commitment: str = "",
    ticket: str = "",
    level: str = "",
) -> Game:
    with writing(user):
        difficulty.choose(user, level)
        return against_bots(user, ruleset, tickets.redeem(ticket), seed, commitment)


def against_bots(user: User, ruleset: str, secret: str, seed: str, commitment: str) -> Game:
    rules, opponents = rulesets.named(ruleset), difficulty.OPPONENTS[difficulty.of(user)]
    with writing(user):
        # Not `lobby.create`, whose limits are for lobbies that stay open to other people.
        game = Game.objects.create(
            name=_("Against the bots"),
            host=user,
            secret=secret,
            ruleset=rules.name,
            rules_version=rules.version,
            options=[option for option in rules.options if option in KIND_OPTIONS],
            asks_defences=True,
            size=1 + len(opponents),
        )
        own = Seat(game=game, user=user, seed_origin=SeedOrigin.SITE)
        Seat.objects.bulk_create([own, *(Seat(game=game, bot=level) for level in opponents)])
        draw.take_seed(game, user, seed, commitment)
        lobby.deal(game, list(game.seats.all()))
        lobby.announce_to([lobby.group_of_user(user.pk)])
    return game
