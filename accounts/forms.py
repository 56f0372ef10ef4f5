from typing import Any

from allauth.account import forms as allauth_forms
from django import forms
from django.contrib.auth.password_validation import validate_password
from django.utils.translation import gettext_lazy as _

from accounts import names, namesakes, passwords, services, time_zones
from accounts.letters import ENCODED_WORD
from accounts.models import User

MAX_PASSWORD_LENGTH = 256
PASSWORD_HELP = _("At least 8 characters, and not a common one.")


class TidyField(forms.CharField):
    """For any name that a person types."""

    def to_python(self, value: Any) -> str:
        return names.tidy(super().to_python(value) or "")


class NameField(TidyField):
    """For the name of an account."""

    def __init__(self, **options: Any) -> None:
        options.update(label=_("Name"), max_length=names.MAX_LENGTH)
        super().__init__(**options)
        self.widget.attrs.update(autocomplete="username", autocapitalize="none", spellcheck="false")
        # A browser would cut a pasted name short without a word, counting its stray spaces.
        del self.widget.attrs["maxlength"]


class AddressField(forms.EmailField):
    def __init__(self, required: bool = False, **options: Any) -> None:
        super().__init__(required=required, max_length=254, **options)
        self.widget.attrs["autocomplete"] = "email"

    def to_python(self, value: Any) -> str:
        # allauth looks addresses up in lower case.
        return (super().to_python(value) or "").lower()

    def validate(self, value: str) -> None:
        super().validate(value)
        if ENCODED_WORD in value:
            raise forms.ValidationError(_("Mail cannot be sent to that address."), code="invalid")


def password_field(autocomplete: str, **options: Any) -> forms.CharField:
    widget = forms.PasswordInput(attrs={"autocomplete": autocomplete})
    return forms.CharField(strip=False, max_length=MAX_PASSWORD_LENGTH, widget=widget, **options)


# allauth builds the next two forms' fields in __init__, so that is where we replace them.


class SignUpForm(allauth_forms.SignupForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields = {
            "username": NameField(help_text=_("What other players see. Up to 24 characters.")),
            "password1": password_field(
                "new-password", label=_("Password"), help_text=PASSWORD_HELP
            ),
            "password2": password_field("new-password", label=_("Password again")),
            "email": AddressField(label=_("Mail address (optional)")),
            "time_zone": forms.CharField(required=False, widget=forms.HiddenInput),
        }

    def clean_time_zone(self) -> str:
        """It is the browser's guess, so a strange one is no reason to refuse anybody."""
        guess: str = self.cleaned_data["time_zone"]
        return guess if guess in time_zones.known() else time_zones.DEFAULT

    def new_user(self) -> User:
        """Not yet saved."""
        typed = self.cleaned_data
        password = passwords.hashed(typed["password1"])
        return User(username=typed["username"], password=password, time_zone=typed["time_zone"])


class SignInForm(allauth_forms.LoginForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields = {
            "login": NameField(),
            "password": password_field("current-password", label=_("Password")),
        }


class OwnAccountForm(forms.Form):
    def __init__(self, user: User, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.user = user

    def check_is_current(self, password: str) -> None:
        """Raises `TooManyRequests`, which passes through `is_valid`."""
        if not passwords.is_current(self.user, password):
            raise forms.ValidationError(_("That is not your current password."))


class NameForm(OwnAccountForm):
    username = NameField(validators=[names.validate_chosen])

    def clean_username(self) -> str:
        name: str = self.cleaned_data["username"]
        namesakes.refuse(name, besides=self.user)
        return name


class NewPasswordForm(OwnAccountForm):
    password1 = password_field("new-password", label=_("New password"), help_text=PASSWORD_HELP)
    password2 = password_field("new-password", label=_("New password again"))

    def clean_password1(self) -> str:
        password: str = self.cleaned_data["password1"]
        validate_password(password, self.user)
        return password

    def clean_password2(self) -> str:
        again: str = self.cleaned_data["password2"]
        if again != self.cleaned_data.get("password1", again):
            raise forms.ValidationError(_("You must type the same password each time."))
        return again


class ChangePasswordForm(NewPasswordForm):
    oldpassword = password_field("current-password", label=_("Current password"))
    field_order = ["oldpassword"]

    def clean_oldpassword(self) -> None:
        self.check_is_current(self.cleaned_data["oldpassword"])


class ResetPasswordForm(NewPasswordForm):
    def save(self) -> User:
        """Django's view for reset links calls this."""
        services.reset_password(self.user, self.cleaned_data["password1"])
        return self.user


class ConfirmedForm(OwnAccountForm):
    """For what somebody who finds a device signed in should not be able to do."""

    password = password_field("current-password", label=_("Your password"))

    def clean_password(self) -> None:
        self.check_is_current(self.cleaned_data["password"])


class AddressForm(ConfirmedForm):
    email = AddressField(label=_("Mail address"))
    field_order = ["email", "password"]


class BotForm(ConfirmedForm):
    # What the page offered, so that sending it again from another tab does not reverse it.
    is_bot = forms.BooleanField(required=False, widget=forms.HiddenInput)


class HidingForm(forms.Form):
    is_hiding = forms.BooleanField(label=_("Hide that I am around"), required=False)


class ForgottenForm(forms.Form):
    email = AddressField(label=_("Mail address"), required=True)


class TimeZoneForm(forms.Form):
    time_zone = forms.ChoiceField(label=_("Time zone"), choices=time_zones.choices)


class TokenForm(forms.Form):
    name = TidyField(
        label=_("Name"),
        max_length=40,
        validators=[names.validate],
        help_text=_("To remind you which program has it. Up to 40 characters."),
    )
