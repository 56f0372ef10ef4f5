from django import forms
from django.utils.translation import gettext_lazy as _

from accounts import guests, names
from accounts.forms import TidyField


class GuestForm(forms.Form):
    name = TidyField(
        label=_("Your name"),
        max_length=guests.MAX_NAME_LENGTH,
        validators=[names.validate_chosen],
        help_text=_("That is all it takes. You will play as a guest, with no password."),
        widget=forms.TextInput({"form": "sit-down", "autocomplete": "given-name"}),
    )
