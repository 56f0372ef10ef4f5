"""What an organiser chooses, and the limits on it."""

from dataclasses import asdict, dataclass
from datetime import datetime, timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from games.core.models import Game, Pace
from games.core.refusals import Refused
from games.engine import rulesets
from games.lobby import setups
from games.lobby.setups import Setup
from games.tournaments.models import Tournament

FEWEST_PLAYERS, MOST_PLAYERS = 4, 256
ROUNDS = range(1, 21)
A_DAY = 24 * 60
ROUND_MINUTES = range(10, 120 * A_DAY + 1)
FURTHEST_START = timedelta(days=90)
TURNS_EACH = 20
"""A generous guess at how often a live clock gains its increment."""


@dataclass(frozen=True)
class Terms:
    setup: Setup
    rounds: int
    has_final: bool = False
    round_minutes: int | None = None
    """Without it, a length that suits the clock."""
    is_automatic: bool = True
    allows_late_entries: bool = True
    starts: datetime | None = None


def arrange(tournament: Tournament, terms: Terms) -> None:
    setup = terms.setup
    if setup.is_shared:
        raise Refused(_("A tournament cannot be played on one device."))
    if setup.allows_guests:
        raise Refused(_("A tournament is for players who have accounts."))
    game = specimen(setup)
    if terms.rounds not in ROUNDS:
        raise Refused(_("A tournament has 1 to %(most)d rounds.") % {"most": ROUNDS[-1]})
    minutes = terms.round_minutes or usual_round_minutes(setup)
    check_round_length(minutes)
    if setup.pace == Pace.DAYS and minutes < 2 * setup.days * A_DAY:
        raise Refused(_("A round must last at least as long as two turns may."))
    now, starts = timezone.now(), terms.starts
    if starts and starts != tournament.starts and not now < starts <= now + FURTHEST_START:
        reason = _("Choose a start within the next %(days)d days.")
        raise Refused(reason % {"days": FURTHEST_START.days})

    table = asdict(setup) | {"options": game.options}
    tournament.name, tournament.is_public = table.pop("name"), table.pop("is_public")
    tournament.table, tournament.setup = table, setup
    tournament.round_count, tournament.has_final = terms.rounds, terms.has_final
    tournament.round_minutes, tournament.starts = minutes, starts
    tournament.is_automatic = terms.is_automatic
    tournament.allows_late_entries = terms.allows_late_entries


def check_round_length(minutes: int) -> None:
    if minutes not in ROUND_MINUTES:
        limits = {"least": ROUND_MINUTES[0], "most": ROUND_MINUTES[-1] // A_DAY}
        raise Refused(_("A round can last from %(least)d minutes to %(most)d days.") % limits)


def usual_round_minutes(setup: Setup) -> int:
    if setup.pace == Pace.LIVE:
        every_clock = setup.size * (setup.minutes + TURNS_EACH * setup.increment // 60)
        return max(every_clock, 30)
    return (14 + 7 * (setup.days if setup.pace == Pace.DAYS else 2)) * A_DAY


def allowed_sizes(setup: Setup) -> list[int]:
    rules = rulesets.named(setup.ruleset)
    return [
        size for size in rules.player_counts if not setups.objection(rules, size, setup.options)
    ]


def specimen(setup: Setup) -> Game:
    """A full table that is never saved, for the code that checks or describes one."""
    game = Game()
    setups.arrange(game, setup)
    return game
