"""The forms on the admin's pages for users."""

from typing import Any

from django.contrib.auth.forms import AdminPasswordChangeForm, AdminUserCreationForm, UserChangeForm
from django.forms import ModelForm
from django.utils.translation import gettext_lazy as _

from accounts import namesakes, services
from accounts.models import User

LAST_SUPERUSER = _(
    "This is the site’s last superuser, and nobody could undo that. "
    "Make somebody else a superuser who may use the admin first."
)


class DistinctName(ModelForm[User]):
    def clean_username(self) -> str:
        name: str = self.cleaned_data["username"]
        if "username" in self.changed_data:
            namesakes.claim(name, besides=self.instance)
            namesakes.refuse(name, besides=self.instance)
        return name


class AddUserForm(DistinctName, AdminUserCreationForm[User]):
    def set_password_and_save(self, user: User, *arguments: Any, **options: Any) -> User:
        """`UserAdmin.add_view` has hashed it, before the transaction."""
        return user


class ChangeUserForm(DistinctName, UserChangeForm[User]):
    def clean(self) -> None:
        super().clean()
        lost = [box for box in ("is_staff", "is_superuser") if self.cleaned_data.get(box) is False]
        if lost and services.is_last_superuser(self.instance):
            self.add_error(lost[-1], LAST_SUPERUSER)


class SetPasswordForm(AdminPasswordChangeForm):  # type: ignore[type-arg]
    user: User

    def clean(self) -> dict[str, Any] | None:
        super().clean()
        if not self.cleaned_data["set_usable_password"] and self.user.is_superuser:
            # Any superuser, or two could each leave it to the other to be able to sign in.
            refusal = _("A superuser needs a password, or they could not sign in.")
            self.add_error("usable_password", refusal)
        return self.cleaned_data

    def save(self, commit: bool = True) -> User:
        """The password alone: hashing is slow, and their rank or standing may change meanwhile."""
        super().save(commit=False)
        self.user.save(update_fields=["password"])
        return self.user
