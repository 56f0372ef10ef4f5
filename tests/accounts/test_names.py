import pytest
from django.core.exceptions import ValidationError
from django.core.management import CommandError, call_command
from django.db import IntegrityError

from accounts import names
from accounts.models import User
from tests.accounts.factories import UserFactory


@pytest.mark.parametrize(
    ("name", "twin"),
    [
        ("Ada", "aDA"),
        ("Ada L", "  Ada \u00a0 L "),
        ("Zoë", "ZOE\u0308"),
        ("Straße", "STRASSE"),
        ("Ada", "\uff21da"),
        ("Юля", "ЮЛЯ"),
    ],
)
def test_the_database_refuses_a_name_that_is_only_spelt_differently(db, name, twin):
    UserFactory(username=name)
    with pytest.raises(IntegrityError):
        UserFactory(username=twin)


def test_an_accent_makes_a_different_name():
    assert names.key("Zoe") != names.key("Zoë")


@pytest.mark.parametrize("name", ["Ada L", "Zoë", "李雷", "अनिल", "o'hara-2", "Ada 🦈"])
def test_names_in_any_script_are_welcome(db, name):
    user = User(username=name, password="!")
    user.full_clean()
    user.save()
    assert User.objects.get().username == name


@pytest.mark.parametrize(
    "name", ["a\u200bda", "\u202eada", "ada\x07", "ada\u00ad", "\u3164", "ada\ufe0f", "...", ""]
)
def test_a_name_must_be_visible(name):
    with pytest.raises(ValidationError):
        names.validate(name)


def test_createsuperuser_makes_an_admin_and_refuses_a_twin(db):
    call_command("createsuperuser", username=" Ada ", interactive=False, verbosity=0)
    admin = User.objects.get()
    assert (admin.username, admin.is_staff, admin.is_superuser) == ("Ada", True, True)
    with pytest.raises(CommandError, match="already taken"):
        call_command("createsuperuser", username="ADA", interactive=False)
