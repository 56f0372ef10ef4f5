"""Whole tables in one tap. Each is a set of values for the lobby's own form."""

import json
from typing import Any, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import User
from games.clocks.wording import pace_of
from games.core.models import Game, Pace
from games.core.models.game import OnTimeout
from games.engine import rulesets
from games.lobby import table_names
from games.lobby.forms import SetupForm, table_values
from games.lobby.pace_form import SHARED, SWITCHES
from games.lobby.setups import Setup, usual_options
from games.new_game.models import LastTable
from games.wording.rulesets import WORDING


class Preset(NamedTuple):
    key: str
    label: str
    purpose: str
    values: dict[str, Any]

    @property
    def as_json(self) -> str:
        return json.dumps(self.values)

    def matches(self, form: SetupForm) -> bool:
        return all(str(form[name].value()) == str(value) for name, value in self.values.items())


def for_a_table(user: User) -> list[Preset]:
    """The first is chosen to begin with. Only the last table chooses the game too."""
    club = _values(4, Pace.LIVE, is_public=True, allows_spectators=True)
    usual = [
        Preset("slow", _("Slow game"), _("Four seats, 3 days a turn."), _values(4, Pace.DAYS)),
        Preset("live", _("Live game"), _("Four seats, 15 minutes each."), _values(4, Pace.LIVE)),
        Preset("open", _("Open table"), _("Live, for any member to join or watch."), club),
        Preset(
            "shared", _("Pass and play"), _("Four seats round this device."), _values(4, SHARED)
        ),
    ]
    last = LastTable.objects.filter(user=user).select_related("game").first()
    return [_again(last.game, user), *usual] if last else usual


def for_a_challenge() -> list[Preset]:
    slow, live = _values(2, Pace.DAYS), _values(2, Pace.LIVE)
    rated = {"is_rated": True}
    return [
        Preset("slow", _("Slow duel"), _("3 days a turn."), slow),
        Preset("live", _("Live duel"), _("15 minutes each."), live),
        Preset("slow-rated", _("Rated slow duel"), _("3 days a turn."), slow | rated),
        Preset("live-rated", _("Rated live duel"), _("15 minutes each."), live | rated),
    ]


def _values(size: int, pace: str, **switches: bool) -> dict[str, Any]:
    values: dict[str, Any] = dict.fromkeys((*SWITCHES, "is_public"), False)
    values |= {"pace": str(pace), "days": Setup.days, "live_clock": "steady"}
    values |= {"on_timeout": OnTimeout.TURN.value, "allows_guests": True}
    for ruleset in rulesets.CURRENT:
        values |= table_values(ruleset, size, list(usual_options(ruleset, size, pace)))
    return values | switches


def _again(game: Game, user: User) -> Preset:
    values = dict(SetupForm.of_game(game).initial)
    if game.host_id != user.pk or table_names.named_for(game.name):
        del values["name"]
    if game.is_rated or game.is_shared:
        values["allows_guests"] = True  # That table did not ask.
    wording = WORDING[game.ruleset]
    facts = [
        wording.short_title,
        ngettext("%d seat", "%d seats", game.size) % game.size,
        *(wording.options[option].label for option in game.options),
        pace_of(game),
        _("Public") if game.is_public else _("Private"),
        *([_("Rated")] if game.is_rated else []),
    ]
    return Preset("last", _("My last table"), " · ".join(map(str, facts)), values)
