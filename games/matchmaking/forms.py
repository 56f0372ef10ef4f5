from django import forms
from django.utils.translation import gettext_lazy as _

from games.core.models import Pace
from games.matchmaking.choosing import SIZES
from games.matchmaking.searches import Wish
from games.wording.rulesets import WORDING


class WishForm(forms.Form):
    ruleset = forms.ChoiceField(
        label=_("Game"),
        choices=[(name, wording.title) for name, wording in WORDING.items()],
        initial=next(iter(WORDING)),
        widget=forms.RadioSelect,
    )
    pace = forms.ChoiceField(
        label=_("Pace"),
        choices=[
            (Pace.LIVE.value, _("Live, with 15 minutes each")),
            (Pace.DAYS.value, _("Over days, with 3 days a turn")),
        ],
        initial=Pace.LIVE.value,
        widget=forms.RadioSelect,
    )
    size = forms.TypedChoiceField(
        label=_("Players"),
        choices=[("", _("Any number")), *((size, size) for size in SIZES)],
        coerce=int,
        empty_value=None,
        required=False,
    )
    is_rated = forms.BooleanField(
        label=_("Rated"),
        required=False,
        help_text=_("You will meet only others who want a rated game."),
    )
    takes_bots = forms.BooleanField(
        label=_("Others may fill up our table with bots"),
        required=False,
        initial=True,
        help_text=_("Never in a rated game."),
    )
    allows_bot_accounts = forms.BooleanField(
        label=_("Allow bot accounts"),
        required=False,
        help_text=_("You may then meet members’ own programs."),
    )

    def wish(self) -> Wish:
        return Wish(**self.cleaned_data)

    def has_rare_choices(self) -> bool:
        return any(self[name].value() for name in ("size", "is_rated", "allows_bot_accounts"))
