"""The part of a lobby's form that says how fast the game goes, and who may join or watch."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.core.models import Game, Pace
from games.core.models.game import OnTimeout
from games.lobby import setups

SHARED = "shared"
PACES = {
    Pace.DAYS.value: (_("Over days"), _("Move when it suits you, or all in one sitting.")),
    Pace.LIVE.value: (_("Live"), _("Everyone at the table, against the clock.")),
    Pace.NONE.value: (_("No clock"), _("Take as long as you like.")),
    SHARED: (_("On one device"), _("Pass it round. Only you need an account.")),
}
LIVE_CLOCKS = {"brisk": (5, 15), "steady": (15, 30), "leisurely": (30, 60)}
LIVE_LABELS = {"brisk": _("Brisk"), "steady": _("Steady"), "leisurely": _("Leisurely")}
RARE = ("asks_defences", "is_rated", "allows_spectators")
SWITCHES = (*RARE, "allows_guests", "allows_bot_accounts")


def _live_choices() -> list[tuple[str, str]]:
    wording = _("%(name)s: %(minutes)d min + %(seconds)d s a turn")
    presets = [
        (key, wording % {"name": LIVE_LABELS[key], "minutes": minutes, "seconds": seconds})
        for key, (minutes, seconds) in LIVE_CLOCKS.items()
    ]
    return [*presets, ("custom", str(_("Another clock…")))]


def _number(label: Any, allowed: range, initial: int) -> forms.IntegerField:
    return forms.IntegerField(
        label=label, min_value=allowed[0], max_value=allowed[-1], initial=initial, required=False
    )


class PaceForm(forms.Form):
    """Whatever is left out takes `Setup`'s default."""

    pace = forms.ChoiceField(choices=[(key, key) for key in PACES], required=False)
    days = _number(_("Days for each turn"), setups.DAYS, setups.Setup.days)
    live_clock = forms.ChoiceField(
        label=_("Each player has"), choices=_live_choices, initial="steady", required=False
    )
    minutes = _number(_("Minutes for the game"), setups.MINUTES, setups.Setup.minutes)
    increment = _number(_("Seconds added each turn"), setups.INCREMENTS, setups.Setup.increment)
    on_timeout = forms.ChoiceField(
        label=_("When time runs out"),
        choices=OnTimeout.choices,
        widget=forms.RadioSelect,
        required=False,
    )
    asks_defences = forms.BooleanField(
        label=_("Ask me for each defence"),
        required=False,
        help_text=_("Otherwise standing orders answer attacks at once. A live table always asks."),
    )
    is_rated = forms.BooleanField(
        label=_("Rated"),
        required=False,
        help_text=_("No guests, and none of the site’s bots. Whoever leaves the game ranks last."),
    )
    allows_spectators = forms.BooleanField(
        label=_("Allow spectators"),
        required=False,
        help_text=_("Only in a public game. They see no hand and no hidden value."),
    )
    allows_guests = forms.BooleanField(
        label=_("Allow guests"),
        required=False,
        help_text=_("Whoever has the invite link can sit down with just a name."),
    )
    allows_bot_accounts = forms.BooleanField(
        label=_("Allow bot accounts"),
        required=False,
        help_text=_("Members’ own programs may then join this rated game."),
    )

    @staticmethod
    def pace_of(game: Game) -> dict[str, Any]:
        clock = (game.minutes, game.increment)
        names = ("days", "minutes", "increment", "on_timeout", *SWITCHES)
        return {name: getattr(game, name) for name in names} | {
            "pace": SHARED if game.is_shared else game.pace,
            "live_clock": next((key for key in LIVE_CLOCKS if LIVE_CLOCKS[key] == clock), "custom"),
        }

    def paces(self) -> dict[str, Any]:
        return PACES

    def has_rare_choices(self) -> bool:
        return any(self[name].value() for name in RARE)

    def chosen_pace(self) -> dict[str, Any]:
        """Arguments for `Setup`."""
        sent = self.cleaned_data
        if sent["pace"] == SHARED:
            # The page hides all the other choices.
            return {"is_shared": True, "is_public": False}
        names = ("pace", "days", "minutes", "increment", "on_timeout", *SWITCHES)
        chosen = {name: sent[name] for name in names if sent[name] not in (None, "")}
        if sent["live_clock"] in LIVE_CLOCKS:
            chosen["minutes"], chosen["increment"] = LIVE_CLOCKS[sent["live_clock"]]
        return chosen
