"""The settings of a new table, and which of them go together."""

from collections.abc import Iterator
from typing import Any, Literal

from django.utils.translation import gettext as _
from pydantic import ConfigDict, Field

from games.api.asking import Asked
from games.api.problems import Invalid
from games.core.models import Pace
from games.core.models.game import OnTimeout
from games.engine import rulesets
from games.lobby import setups
from games.lobby.forms import MAX_NAME_LENGTH, SetupForm
from games.lobby.setups import Setup

Json = dict[str, Any]

CLOCKS = {"minutes": Pace.LIVE, "increment": Pace.LIVE, "days": Pace.DAYS}
"""The pace that each of these implies."""
NEEDS = {name: [pace] for name, pace in CLOCKS.items()} | {"on_timeout": [Pace.LIVE, Pace.DAYS]}
"""The paces at which each of these has an effect."""

_SIZES = sorted({size for rules in rulesets.CURRENT.values() for size in rules.player_counts})


def _rules_for_the_schema() -> list[Any]:
    """What `NewGame.setup` accepts, as JSON Schema: one of each list of alternatives."""

    games = [
        {
            "properties": {
                "ruleset": {"const": name},
                "size": {"enum": list(rules.player_counts)},
                "options": {"items": {"enum": list(rules.options)}},
            }
        }
        for name, rules in rulesets.CURRENT.items()
    ]
    paces = [
        *({"required": ["pace"], "properties": _with_pace(pace)} for pace in Pace),
        *({"required": [name], "properties": _without_pace(pace)} for name, pace in CLOCKS.items()),
        {"properties": _without_pace(Pace.NONE)},
    ]
    spectators = [
        {"properties": {"allows_spectators": {"const": False}}},
        {"required": ["is_public"], "properties": {"is_public": {"const": True}}},
    ]
    rated = [
        {"properties": {"is_rated": {"const": False}, "allows_bot_accounts": {"const": False}}},
        {
            "required": ["is_rated"],
            "properties": {"is_rated": {"const": True}, "allows_guests": {"const": False}},
        },
    ]
    return [{"anyOf": alternatives} for alternatives in (games, paces, spectators, rated)]


def _with_pace(pace: Pace) -> Json:
    idle = (name for name, paces in NEEDS.items() if pace not in paces)
    return {"pace": {"const": pace}} | {name: {"const": getattr(Setup, name)} for name in idle}


def _without_pace(implied: Pace) -> Json:
    absent = ["pace", *(name for name, pace in CLOCKS.items() if pace != implied)]
    return _with_pace(implied) | dict.fromkeys(absent, False)


def _within(allowed: range, default: int, description: str) -> Any:
    return Field(default, ge=allowed[0], le=allowed[-1], description=description)


class NewGame(Asked):
    """A setting that would have no effect must be left out, or at its default."""

    model_config = ConfigDict(json_schema_extra={"allOf": _rules_for_the_schema()})

    name: str = Field(
        min_length=1,
        max_length=MAX_NAME_LENGTH,
        description="With a letter or a digit, and no control or invisible character.",
        examples=["Friday"],
    )
    ruleset: Literal[tuple(rulesets.CURRENT)] = Field(examples=["survive"])  # type: ignore[valid-type]
    size: int = Field(
        ge=_SIZES[0],
        le=_SIZES[-1],
        description="How many seats. "
        + " ".join(
            f"`{name}` takes {rules.player_counts[0]} to {rules.player_counts[-1]}."
            for name, rules in rulesets.CURRENT.items()
        ),
        examples=[4],
    )
    options: list[str] = Field(
        default=[],
        description=" ".join(
            f"`{name}` has {', '.join(rules.options)}." for name, rules in rulesets.CURRENT.items()
        ),
        examples=[["open_values"]],
    )
    is_public: bool = False
    pace: Pace = Field(
        Pace.NONE,
        strict=False,
        description="If it is left out, it follows from the clock that you give.",
    )
    minutes: int = _within(setups.MINUTES, Setup.minutes, "On each live clock.")
    increment: int = _within(setups.INCREMENTS, Setup.increment, "Seconds added to it each turn.")
    days: int = _within(setups.DAYS, Setup.days, "For each turn of a game over days.")
    on_timeout: OnTimeout = Field(OnTimeout.WAIT, strict=False, description="Needs a clock.")
    asks_defences: bool = False
    allows_spectators: bool = Field(default=False, description="Needs `is_public`.")
    is_rated: bool = False
    allows_bot_accounts: bool = Field(
        default=False, description="Needs `is_rated`. Any unrated game allows them."
    )
    allows_guests: bool = Field(
        default=False, description="The invite link seats guests. Not with `is_rated`."
    )

    def setup(self) -> Setup:
        """Raises `Invalid`. The lobby's own form has the last word on each value."""
        pace, own = self._pace(), f"{self.ruleset}-"
        chosen = {"pace": pace, f"{own}size": self.size, f"{own}options": self.options}
        form = SetupForm(self.model_dump() | chosen)
        faults = dict(self._without_effect(pace)) | {
            name.removeprefix(own): list(map(str, errors)) for name, errors in form.errors.items()
        }
        if faults:
            raise Invalid(faults)
        return form.setup()

    def _pace(self) -> Pace:
        if "pace" in self.model_fields_set:
            return self.pace
        implied = {CLOCKS[name] for name in self.model_fields_set & CLOCKS.keys()}
        if len(implied) > 1:
            raise Invalid({"pace": [_("Give either a live clock or days for each turn.")]})
        return implied.pop() if implied else Pace.NONE

    def _without_effect(self, pace: Pace) -> Iterator[tuple[str, list[str]]]:
        for name, paces in NEEDS.items():
            if pace not in paces and getattr(self, name) != getattr(Setup, name):
                yield name, [_("This has no effect when pace is “%(pace)s”.") % {"pace": pace}]
        if self.allows_spectators and not self.is_public:
            yield "allows_spectators", [_("Only a public game can have spectators.")]
        if self.allows_bot_accounts and not self.is_rated:
            yield "allows_bot_accounts", [_("Any unrated game allows bot accounts.")]
        if self.allows_guests and self.is_rated:
            yield "allows_guests", [_("Guests cannot play in a rated game.")]
