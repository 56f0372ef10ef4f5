from django import forms
from django.utils.translation import gettext_lazy as _


class MomentForm(forms.Form):
    at = forms.IntegerField(min_value=0, required=False)


class UploadForm(forms.Form):
    file = forms.FileField(
        label=_("Game record"),
        # `import_errors` has better words for an empty one.
        allow_empty_file=True,
        error_messages={"required": _("Choose the file that holds the game’s record.")},
    )
