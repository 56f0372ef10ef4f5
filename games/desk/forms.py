"""What an admin fills in to use a power. The fields are the arguments of its service."""

from typing import Any, cast

from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from accounts.models import MAX_REASON_LENGTH, User
from games.core.models import Game, Seat
from games.moderation.forms import LongText

MAX_EXTENSION_MINUTES = 14 * 24 * 60


class ReasonForm(forms.Form):
    reason = forms.CharField(
        label=_("Reason"),
        max_length=MAX_REASON_LENGTH,
        help_text=format_lazy(
            _("Kept in the audit trail. At most {limit} characters."), limit=MAX_REASON_LENGTH
        ),
    )

    def __init__(self, data: Any, readers: StrOrPromise) -> None:
        """`readers` is a sentence that says who is told the reason."""
        super().__init__(data)
        self.fields["reason"].help_text = f"{readers} {self.fields['reason'].help_text}"


class TableForm(ReasonForm):
    def __init__(self, data: Any, game: Game) -> None:
        super().__init__(data, _("The players can read it."))


class SeatForm(TableForm):
    seat = forms.TypedChoiceField(label=_("Seat"), coerce=int)

    def __init__(self, data: Any, game: Game) -> None:
        super().__init__(data, game)
        self.resigned = game.resigned
        field = cast(forms.ChoiceField, self.fields["seat"])
        field.choices = [("", _("Choose a seat")), *map(self._choice, game.seats.all())]

    def _choice(self, seat: Seat) -> tuple[int | None, str]:
        text = f"{seat.number}: {seat}"
        if seat.number in self.resigned:
            text = _("%(seat)s (resigned)") % {"seat": text}
        return seat.number, text

    def clean_seat(self) -> int:
        seat: int = self.cleaned_data["seat"]
        if seat in self.resigned:
            raise forms.ValidationError(_("That seat has resigned, so it takes no more turns."))
        return seat


class ExtendForm(SeatForm):
    minutes = forms.IntegerField(
        label=_("Minutes to add"),
        min_value=1,
        max_value=MAX_EXTENSION_MINUTES,
        help_text=_("A day is 1440. At most 14 days."),
    )
    field_order = ["seat", "minutes"]


class ReplaceForm(SeatForm):
    newcomer = forms.CharField(
        label=_("New player"),
        required=False,
        max_length=150,
        help_text=_(
            "Their name on this site. Leave it empty for a bot. Unless you may look at a game’s "
            "secrets, it must be somebody who has had this seat."
        ),
    )
    field_order = ["seat", "newcomer"]

    def __init__(self, data: Any, game: Game) -> None:
        super().__init__(data, game)
        self.fields["reason"].help_text += " " + str(_("Whoever loses the seat reads it too."))

    def clean_newcomer(self) -> User | None:
        if not (name := self.cleaned_data["newcomer"]):
            return None
        if user := User.objects.named(name).filter(is_active=True).first():
            return user
        raise forms.ValidationError(_("Nobody who can sign in has that name."))


class AnswerForm(forms.Form):
    text = LongText(_("Answer"), _("The reporter reads it, and it cannot be changed."))
