from django import forms

from accounts.forms import NameField


class InviteeForm(forms.Form):
    name = NameField()
