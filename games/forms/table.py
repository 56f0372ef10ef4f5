from django import forms

from games.models.action import MAX_SEQ


class MoveForm(forms.Form):
    seq = forms.IntegerField(min_value=0, max_value=MAX_SEQ)
    action = forms.CharField(required=False)
