"""What a tournament's page tells its players before they enter."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.clocks.wording import pace_of, terms_of
from games.tournaments import scoring, terms, wording
from games.tournaments.models import Tournament
from games.wording.rulesets import WORDING


def in_brief(tournament: Tournament) -> str:
    setup = tournament.setup
    return f"{WORDING[setup.ruleset].short_title} · {pace_of(terms.specimen(setup))}"


def stated(tournament: Tournament) -> list[tuple[str, str]]:
    setup = tournament.setup
    words, count = WORDING[setup.ruleset], tournament.round_count
    rounds = (
        ngettext("%d round, then a final table", "%d rounds, then a final table", count)
        if tournament.has_final
        else ngettext("%d round", "%d rounds", count)
    )
    options = ", ".join(str(words.options[option].label) for option in setup.options)
    begins = _("By itself") if tournament.is_automatic else _("When the organiser says")
    is_late_allowed = tournament.allows_late_entries
    return [
        (_("Game"), str(words.title)),
        *([(_("Options"), options)] if options else []),
        (_("Rounds"), rounds % count),
        (_("A full table"), ngettext("%d player", "%d players", setup.size) % setup.size),
        *terms_of(terms.specimen(setup)),
        (_("Time limit of a round"), wording.length(tournament.round_minutes)),
        (_("The next round begins"), begins),
        (_("Late entries"), _("Until the last round") if is_late_allowed else _("Not taken")),
    ]


def scale(tournament: Tournament) -> list[tuple[int, list[str]]]:
    """The points for each place, at each size of table that there could be."""
    setup = tournament.setup
    sizes = [size for size in terms.allowed_sizes(setup) if size <= max(setup.size, 3)]
    return [
        (size, [wording.figure(scoring.points_for(at, size)) for at in range(1, size + 1)])
        for size in reversed(sizes)
    ]
