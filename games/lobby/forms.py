from collections.abc import Iterator, Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts import names
from accounts.forms import TidyField
from games.core.models import Game
from games.engine import rulesets
from games.lobby.pace_form import PaceForm
from games.lobby.setups import Setup
from games.wording.rulesets import WORDING

MAX_NAME_LENGTH = 60
PRESETS = {
    f"{ruleset}-{index}": (ruleset, preset)
    for ruleset, wording in WORDING.items()
    for index, preset in enumerate(wording.presets)
}


class SetupForm(PaceForm):
    """Each game has its own seats and options, so that the page can switch without a script.

    Whether they go together is for the rules to say, when the service asks them.
    """

    name = TidyField(
        label=_("Name of the table"),
        max_length=MAX_NAME_LENGTH,
        validators=[names.validate],
        help_text=_("Up to 60 characters."),
    )
    ruleset = forms.ChoiceField(
        choices=[(name, wording.title) for name, wording in WORDING.items()],
        error_messages=dict.fromkeys(["required", "invalid_choice"], _("Choose a game.")),
    )
    is_public = forms.BooleanField(
        label=_("Public"),
        required=False,
        help_text=_("A public lobby is listed for anyone to join. A private one needs its link."),
    )

    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        super().__init__(*arguments, **keywords)
        for name, rules in rulesets.CURRENT.items():
            usual = WORDING[name].presets[0]
            self.fields[f"{name}-size"] = forms.TypedChoiceField(
                choices=[(count, count) for count in rules.player_counts],
                coerce=int,
                initial=usual.players,
                required=name == self.data.get("ruleset"),
                error_messages=dict.fromkeys(
                    ["required", "invalid_choice"], _("Choose one of these numbers of seats.")
                ),
            )
            self.fields[f"{name}-options"] = forms.MultipleChoiceField(
                choices=[(option, option) for option in rules.options],
                initial=list(usual.options),
                required=False,
                error_messages={"invalid_choice": _("Choose among these options.")},
            )

    @classmethod
    def of_game(cls, game: Game) -> "SetupForm":
        chosen = {"name": game.name, "ruleset": game.ruleset, "is_public": game.is_public}
        chosen |= cls.pace_of(game)
        return cls(initial=chosen | table_values(game.ruleset, game.size, game.options))

    def with_preset(self, key: str) -> "SetupForm":
        """All that was typed, unchecked, with that preset's seats and options."""
        if key not in PRESETS:
            return self.with_values({})
        ruleset, preset = PRESETS[key]
        return self.with_values(table_values(ruleset, preset.players, list(preset.options)))

    def with_values(self, values: Mapping[str, Any]) -> "SetupForm":
        return SetupForm(initial={field.name: field.value() for field in self} | dict(values))

    def setup(self) -> Setup:
        chosen = self.cleaned_data
        ruleset = chosen["ruleset"]
        size, options = chosen[f"{ruleset}-size"], tuple(chosen[f"{ruleset}-options"])
        rest = {"is_public": chosen["is_public"]} | self.chosen_pace()
        return Setup(chosen["name"], ruleset, size, options, **rest)

    def games(self) -> Iterator[dict[str, Any]]:
        """Each game's part of the page."""
        for name, rules in rulesets.CURRENT.items():
            yield {
                "name": name,
                "wording": WORDING[name],
                "counts": rules.player_counts,
                "presets": {key: preset for key, (of, preset) in PRESETS.items() if of == name},
                "size": self[f"{name}-size"],
                "options": self[f"{name}-options"],
            }


def table_values(ruleset: str, size: int, options: list[str]) -> dict[str, Any]:
    return {f"{ruleset}-size": size, f"{ruleset}-options": options}
