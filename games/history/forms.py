from django import forms
from django.utils.translation import gettext_lazy as _


class MomentForm(forms.Form):
    at = forms.IntegerField(min_value=0, required=False)


class UploadForm(forms.Form):
    file = forms.FileField(label=_("Game record"))
