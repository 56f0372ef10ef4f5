from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from games.notices.browsers import Subscription
from games.notices.models import MAX_URL_LENGTH, WEBHOOKS, Kind, optional_kinds
from games.notices.transports import outgoing, push
from games.notices.transports.failures import Failure


def validate_url(url: str) -> None:
    """Its shape only. Where it leads can change, and is judged each time that it is used."""
    try:
        outgoing.host_of(url)
    except Failure as failure:
        raise ValidationError(str(failure)) from None


class KindsForm(forms.Form):
    kinds = forms.MultipleChoiceField(
        label=_("Tell me of"),
        choices=[(kind, Kind(kind).label) for kind in optional_kinds()],
        widget=forms.CheckboxSelectMultiple,
        required=False,
    )


class WebhookForm(forms.Form):
    transport = forms.ChoiceField(
        label=_("Service"),
        choices=[(one.value, one.label) for one in WEBHOOKS],
    )
    url = forms.CharField(
        label=_("Webhook address"),
        max_length=MAX_URL_LENGTH,
        validators=[validate_url],
        widget=forms.URLInput({"autocomplete": "off"}),
    )


class BrowserForm(forms.Form):
    url = forms.CharField(max_length=MAX_URL_LENGTH, validators=[validate_url])
    p256dh = forms.RegexField(r"^[\w-]+\Z", max_length=100)
    auth = forms.RegexField(r"^[\w-]+\Z", max_length=100)

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if not self.errors and not push.can_encrypt_to(data["p256dh"], data["auth"]):
            raise ValidationError(_("These are not a browser's keys."))
        return data

    def subscription(self) -> Subscription | None:
        if not self.is_valid():
            return None
        data = self.cleaned_data
        return Subscription(data["url"], {"p256dh": data["p256dh"], "auth": data["auth"]})


class QuietHoursForm(forms.Form):
    quiet_from = forms.TimeField(
        label=_("From"), required=False, widget=forms.TimeInput({"type": "time"}, "%H:%M")
    )
    quiet_until = forms.TimeField(
        label=_("Until"), required=False, widget=forms.TimeInput({"type": "time"}, "%H:%M")
    )

    def clean(self) -> dict[str, Any]:
        start, end = self.cleaned_data.get("quiet_from"), self.cleaned_data.get("quiet_until")
        if not self.errors and (start or end) and not (start and end and start != end):
            raise ValidationError(_("Give two different times, or leave both empty."))
        return self.cleaned_data
