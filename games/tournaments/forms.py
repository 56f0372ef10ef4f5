from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from games.core.fields import MultilineField
from games.core.models import Pace
from games.core.models.game import OnTimeout
from games.lobby.forms import SetupForm
from games.lobby.pace_form import SHARED
from games.tournaments import terms
from games.tournaments.models import Entrant, RoundTable, Tournament
from games.tournaments.organising import LONGEST_REASON
from games.tournaments.scoring import Place
from games.tournaments.terms import A_DAY, ROUND_MINUTES, ROUNDS, Terms

SUGGESTED = {"pace": Pace.LIVE.value, "on_timeout": OnTimeout.SEAT.value, "rounds": 3}
UNITS = {1: _("minutes"), 60: _("hours"), A_DAY: _("days")}


def _unit_field() -> forms.TypedChoiceField:
    return forms.TypedChoiceField(label=_("Counted in"), choices=UNITS, coerce=int, required=False)


def _in_largest_unit(minutes: int) -> dict[str, int]:
    unit = max(unit for unit in UNITS if minutes % unit == 0)
    return {"length": minutes // unit, "unit": unit}


class TermsForm(SetupForm):
    """A table's own form, and what a tournament adds to it."""

    rounds = forms.IntegerField(label=_("Rounds"), min_value=ROUNDS[0], max_value=ROUNDS[-1])
    has_final = forms.BooleanField(
        label=_("Add a final table"),
        required=False,
        help_text=_("After the rounds, the leaders play one more game for the top places."),
    )
    starts = forms.DateTimeField(
        label=_("Start by itself at"),
        required=False,
        widget=forms.DateTimeInput({"type": "datetime-local"}, format="%Y-%m-%dT%H:%M"),
    )
    length = forms.IntegerField(
        label=_("Time limit of a round"),
        required=False,
        min_value=1,
        max_value=ROUND_MINUTES[-1],
        help_text=_("Leave it empty for one that suits the clock."),
    )
    unit = _unit_field()
    is_manual = forms.BooleanField(
        label=_("I begin each round myself"),
        required=False,
        help_text=_("Otherwise a round begins as soon as the last one’s games are over."),
    )
    is_closed = forms.BooleanField(label=_("No late entries"), required=False)

    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        super().__init__(*arguments, **keywords)
        self.fields["name"].label = _("Name of the tournament")
        self.fields["is_public"].help_text = _(
            "A public tournament is listed for anyone to enter. A private one needs its link."
        )
        self.fields["starts"].help_text = _(
            "In your time zone, %(zone)s. Leave it empty to start it yourself."
        ) % {"zone": timezone.get_current_timezone_name()}

    @classmethod
    def of_tournament(cls, tournament: Tournament) -> "TermsForm":
        chosen = {
            "rounds": tournament.round_count,
            "has_final": tournament.has_final,
            "starts": tournament.starts,
            "is_manual": not tournament.is_automatic,
            "is_closed": not tournament.allows_late_entries,
        }
        if tournament.round_minutes != terms.usual_round_minutes(tournament.setup):
            chosen |= _in_largest_unit(tournament.round_minutes)
        table = SetupForm.of_game(terms.specimen(tournament.setup)).initial
        return cls(initial={**table, **chosen})

    def paces(self) -> dict[str, Any]:
        return {pace: words for pace, words in super().paces().items() if pace != SHARED}

    def has_rare_choices(self) -> bool:
        rare = (self[name] for name in ("length", "is_manual", "is_closed"))
        return super().has_rare_choices() or any(field.value() or field.errors for field in rare)

    def terms(self) -> Terms:
        chosen = self.cleaned_data
        return Terms(
            self.setup(),
            chosen["rounds"],
            has_final=chosen["has_final"],
            round_minutes=chosen["length"] and chosen["length"] * (chosen["unit"] or 1),
            is_automatic=not chosen["is_manual"],
            allows_late_entries=not chosen["is_closed"],
            starts=chosen["starts"],
        )


class ReasonForm(forms.Form):
    reason = MultilineField(
        label=_("Reason"),
        max_length=LONGEST_REASON,
        widget=forms.Textarea({"rows": 3}),
        help_text=format_lazy(
            _("All who can see the tournament can read it. At most {limit} characters."),
            limit=LONGEST_REASON,
        ),
    )


class ExtendForm(ReasonForm):
    length = forms.IntegerField(label=_("Time to add"), min_value=1, max_value=ROUND_MINUTES[-1])
    unit = _unit_field()
    field_order = ["length", "unit"]

    def minutes(self) -> int:
        return int(self.cleaned_data["length"] * (self.cleaned_data["unit"] or 1))


class RemoveForm(ReasonForm):
    def __init__(self, data: Any, entrants: Sequence[Entrant]) -> None:
        super().__init__(data)
        by_name = sorted(entrants, key=lambda entrant: entrant.name.casefold())
        choices = [("", _("Choose a player")), *((one.pk, one.name) for one in by_name)]
        self.fields["player"] = forms.TypedChoiceField(
            label=_("Player"), choices=choices, coerce=int
        )
        self.order_fields(["player"])


class CorrectionForm(ReasonForm):
    def __init__(self, data: Any, table: RoundTable, names: Sequence[str]) -> None:
        super().__init__(data)
        places = [(place, str(place)) for place in range(1, len(names) + 1)]
        self.seats = [f"seat-{number}" for number in range(1, len(names) + 1)]
        for seat, name, place in zip(self.seats, names, table.places, strict=True):
            self.fields[seat] = forms.TypedChoiceField(
                label=_("Place of %(name)s") % {"name": name},
                choices=[*places, (0, _("None: a forfeit"))],
                coerce=int,
                initial=place or 0,
            )
        self.order_fields(self.seats)

    def places(self) -> list[Place]:
        return [self.cleaned_data[seat] or None for seat in self.seats]
