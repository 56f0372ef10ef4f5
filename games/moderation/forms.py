from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from games.core.fields import MultilineField
from games.moderation.models import MAX_REPORT_LENGTH


class LongText(MultilineField):
    def __init__(self, label: StrOrPromise, help_text: StrOrPromise) -> None:
        limit = format_lazy(_("At most {limit} characters."), limit=MAX_REPORT_LENGTH)
        super().__init__(
            label=label,
            help_text=format_lazy("{} {}", help_text, limit),
            max_length=MAX_REPORT_LENGTH,
            widget=forms.Textarea({"rows": 6}),
        )


class ReportForm(forms.Form):
    text = LongText(_("What happened?"), _("Only this site’s moderators read it."))
