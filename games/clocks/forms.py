from django import forms
from django.utils.translation import gettext_lazy as _

from games.clocks import vacations


class VacationForm(forms.Form):
    days = forms.IntegerField(
        label=_("Days away, from now"), min_value=1, max_value=vacations.DAYS_A_YEAR
    )
