"""What a host chooses for a table, and which choices go together."""

from collections.abc import Collection
from dataclasses import dataclass, fields
from typing import Any

from django.utils.translation import gettext as _

from accounts.models import User
from games.core.models import Game, Pace, Seat
from games.core.models.game import OnTimeout
from games.core.refusals import Refused
from games.engine import rulesets
from games.engine.errors import BadTable
from games.engine.ruleset import Ruleset
from games.wording.errors import say

MINUTES = range(1, 181)
INCREMENTS = range(181)
DAYS = range(1, 8)


@dataclass(frozen=True)
class Setup:
    """All that a host chooses."""

    name: str
    ruleset: str
    size: int
    options: tuple[str, ...] = ()
    is_public: bool = False
    pace: str = Pace.NONE.value
    minutes: int = 15
    increment: int = 30
    days: int = 3
    on_timeout: str = OnTimeout.WAIT.value
    asks_defences: bool = False
    allows_spectators: bool = False
    is_rated: bool = False
    is_shared: bool = False
    allows_guests: bool = False
    allows_bot_accounts: bool = False


def setup_of(game: Game) -> Setup:
    chosen = {field.name: getattr(game, field.name) for field in fields(Setup)}
    chosen["options"] = tuple(game.options)
    return Setup(**chosen)


def usual_options(ruleset: str, size: int, pace: str) -> tuple[str, ...]:
    """For a table whose options nobody chose. Over days, nobody should have to remember values."""
    wanted = {"open_values": pace != Pace.LIVE, "two_colours": size == 2}
    return tuple(option for option in rulesets.named(ruleset).options if wanted.get(option))


def objection(rules: Ruleset[Any], players: int, options: Collection[str]) -> str | None:
    """Why the rules do not allow such a table, if they do not."""
    try:
        rules.check_table(players, options)
    except BadTable as error:
        return say(error) + "."
    return None


def arrange(game: Game, setup: Setup) -> None:
    rules = rulesets.named(setup.ruleset)
    if reason := objection(rules, setup.size, setup.options):
        raise Refused(reason)
    game.name, game.size, game.is_public = setup.name, setup.size, setup.is_public
    game.ruleset, game.rules_version = rules.name, rules.version
    game.options = [option for option in rules.options if option in setup.options]
    _set_clock(game, setup)
    game.asks_defences, game.allows_spectators = setup.asks_defences, setup.allows_spectators
    game.is_rated, game.is_shared = setup.is_rated, setup.is_shared
    game.allows_guests = setup.allows_guests and not (setup.is_rated or setup.is_shared)
    game.allows_bot_accounts = setup.allows_bot_accounts and setup.is_rated
    if setup.is_shared:
        if setup.is_rated or setup.is_public or setup.pace != Pace.NONE:
            raise Refused(_("A game on one device is private and unrated, and has no clock."))
        game.asks_defences = True
    if setup.allows_spectators and not setup.is_public:
        raise Refused(_("Only a public game can have spectators."))


def _set_clock(game: Game, setup: Setup) -> None:
    if setup.pace not in Pace.values or setup.on_timeout not in OnTimeout.values:
        raise Refused(_("Choose a pace, and what a time-out does."))
    if setup.minutes not in MINUTES or setup.increment not in INCREMENTS:
        reason = _("A live clock has 1 to %(minutes)d minutes, and adds up to %(seconds)d seconds.")
        raise Refused(reason % {"minutes": MINUTES[-1], "seconds": INCREMENTS[-1]})
    if setup.days not in DAYS:
        raise Refused(_("A turn can take 1 to %(days)d days.") % {"days": DAYS[-1]})
    game.pace, game.on_timeout = setup.pace, setup.on_timeout
    game.minutes, game.increment, game.days = setup.minutes, setup.increment, setup.days


def bar_to(game: Game, user: User) -> str | None:
    """Why this kind of player cannot sit at such a table, if they cannot."""
    named = {"name": user.display_name}
    if game.is_rated and user.is_guest:
        return _("%(name)s has no account, and a rated game needs one.") % named
    if game.is_rated and user.is_bot and not game.allows_bot_accounts:
        return _("%(name)s is a bot account, which this rated game does not allow.") % named
    return None


def check_player(game: Game, user: User) -> None:
    if reason := bar_to(game, user):
        raise Refused(reason)


def check_company(game: Game, seats: Collection[Seat]) -> None:
    for seat in seats:
        if seat.user:
            check_player(game, seat.user)
    if game.is_rated and any(seat.bot for seat in seats):
        raise Refused(_("A rated game cannot have bots, because ratings compare people."))
    if game.is_shared and any(seat.user_id not in (None, game.host_id) for seat in seats):
        raise Refused(_("Others have joined from their own devices. Remove them first."))
    if not game.is_shared and any(seat.label for seat in seats):
        raise Refused(_("Only a game on one device can have players without accounts."))
