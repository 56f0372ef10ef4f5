"""A game against bots, with no lobby to wait in."""

from django.utils.translation import gettext as _

from accounts.models import User
from games.engine import rulesets
from games.models import Game
from games.services import lobby
from games.services.locking import writing

OPPONENTS = ("easy", "easy", "normal")
# A newcomer has enough to learn without having to remember ten values.
KIND_OPTIONS = ("open_values",)


def play_now(user: User, ruleset: str, seed: str = "") -> Game:
    rules = rulesets.named(ruleset)
    with writing():
        # Not `lobby.create`, whose limits are for lobbies that stay open to other people.
        game = Game.objects.create(
            name=_("Against the bots"),
            host=user,
            ruleset=rules.name,
            rules_version=rules.version,
            options=[option for option in rules.options if option in KIND_OPTIONS],
            asks_defences=True,
            size=1 + len(OPPONENTS),
        )
        game.seats.create(user=user)
        for level in OPPONENTS:
            lobby.add_bot(game.pk, user, level)
        lobby.start(game.pk, user, seed=seed)
    game.refresh_from_db()
    return game
