# ruff: noqa: RUF001 (names in other scripts are the point)
import unicodedata

import pytest
from django.contrib.auth import get_user
from django.core.exceptions import ValidationError
from django.core.management import CommandError, call_command
from django.db import IntegrityError
from django.test import Client
from django.urls import reverse
from django.utils import translation
from hypothesis import given, settings, strategies
from pytest_django.asserts import assertContains

from accounts import invisibles, names
from accounts.models import User
from games.core.bot_names import bot_name
from games.core.models import Game
from tests.accounts.entering import sign_in, sign_up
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


SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
WITH_INVISIBLES = {
    "Persian": "علی\u200cرضا",
    "Sinhala": "ශ්\u200dරී",
    "Marathi": "दर्\u200dया",
    "Bengali": "র\u200d্যাম",
    "Japanese": "葛\U000e0100城",
    "Mongolian": "ᠨᠠᠷ\u180eᠠ",
    "heart": "Ada ❤\ufe0f",
    "astronaut": "Ada 👩🏽\u200d🚀",
    "rainbow flag": "Ada 🏳\ufe0f\u200d🌈",
    "keycap": "Ada 1\ufe0f\u20e3",
    "Scottish flag": f"Ada {SCOTLAND}",
}


@pytest.mark.parametrize("name", WITH_INVISIBLES.values(), ids=WITH_INVISIBLES)
def test_an_invisible_character_that_does_something_is_kept_but_makes_no_new_name(name):
    names.validate(name)
    assert names.tidy(name) == name
    without = "".join(c for c in name if c.isprintable() and c not in "\ufe0f\U000e0100")
    assert without != name
    assert names.key(without) == names.key(name)


def test_an_emoji_that_is_newer_than_python_is_welcome():
    names.validate("Ada \U0001fa77")
    with pytest.raises(ValidationError):
        names.validate("Ada \U0003ffff")


def test_a_name_with_joiners_serves_for_an_account_a_token_a_table_and_an_invitation(db, client):
    name, friend = WITH_INVISIBLES["Persian"], UserFactory(username=WITH_INVISIBLES["astronaut"])
    sign_up(client, name)
    client.post("/accounts/tokens/", {"name": name + "\u200c"})
    client.post("/lobbies/new/", {"name": name, "ruleset": "survive", "survive-size": 4})
    user, game = get_user(client), Game.objects.get()
    assert user.username == user.tokens.get().name == game.name == name
    client.post(reverse("games:invite_by_name", args=[game.pk]), {"name": friend.username})
    assert game.invitations.get().user == friend
    assert sign_in(Client(), name.replace("\u200c", "")).status_code == 302


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("A\u200dd\u200ca\ufe0f", "Ada"),
        ("Zoe\u200d\u0308", "Zoë"),
        ("Ada \u200c L", "Ada L"),
        ("\u200fدانا\u200c", "دانا"),
        ("علی\u200c\u200cرضا", "علی\u200cرضا"),
    ],
)
def test_one_that_does_nothing_is_dropped(typed, kept):
    assert names.tidy(typed) == kept


@pytest.mark.parametrize("name", ["Ada\U000e0067\U000e007f", f"Ada {SCOTLAND}\U000e0067"])
def test_tags_outside_a_flag_are_refused(name):
    with pytest.raises(ValidationError):
        names.validate(names.tidy(name))


@settings(derandomize=True, deadline=None, database=None)
@given(strategies.text(strategies.characters(categories=["L", "N", "P", "S", "Mc"]), max_size=24))
def test_a_name_without_invisibles_keeps_the_key_that_databases_hold(name):
    def plain(text):
        return " ".join(unicodedata.normalize("NFKC", text).split())

    if invisibles.all_shows(name):
        assert (names.tidy(name), names.key(name)) == (plain(name), plain(plain(name).casefold()))


@pytest.mark.parametrize(
    ("name", "twin"),
    [
        ("Ada", "\u0410da"),
        ("Ada", "\u0430d\u0430"),
        ("Hans ❤\ufe0f", "\u041dans ❤"),
        ("Zoë", "Zo\u0451"),
        ("\u0421\u043e\u0441\u043e", "Coco"),
        ("\u039d\u0399\u039a\u039f", "NIKO"),
        ("Bill (2)", "BiII (2)"),
        ("عل\u06cc", "عل\u0649"),
    ],
)
def test_no_account_can_take_a_name_that_looks_like_anothers(client, ada, name, twin):
    assert names.look_alike(name, twin)
    client.post("/accounts/name/", {"username": name})
    assertContains(sign_up(Client(), twin), "one that looks like it")
    client.force_login(UserFactory())
    assertContains(client.post("/accounts/name/", {"username": twin}), "one that looks like it")


@pytest.mark.parametrize(
    ("name", "other"),
    [("Ali", "All"), ("Bern", "Bem"), ("Anna", "Анна"), ("a.c", "abc"), ("Ada", "Ada 2")],
)
def test_names_that_a_reader_can_tell_apart_are_both_welcome(db, name, other):
    UserFactory(username=other)
    assert sign_up(Client(), name).status_code == 302


def test_the_admin_makes_no_look_alike_either(client, ada):
    client.force_login(boss := UserFactory(is_staff=True, is_superuser=True))
    for page in ["add", f"{boss.pk}/change"]:
        answer = client.post(f"/admin/accounts/user/{page}/", {"username": "\u0410da"})
        assertContains(answer, "one that looks like it")


def test_twins_that_a_database_already_holds_each_sign_in_as_themselves(db):
    for user in [UserFactory(username="Ada"), UserFactory(username="\u0410da")]:
        browser = Client()
        sign_in(browser, user.username)
        assert get_user(browser) == user


@pytest.mark.parametrize("name", ["guest12", "Gu\u0435st 1234", "GU\u0415ST 1", "Gue\u200dst 1"])
def test_nobody_can_pass_for_a_guest(name):
    assert names.is_for_guests(name)


def test_createsuperuser_makes_an_admin_and_refuses_a_twin(db):
    call_command("createsuperuser", username=" Ada ", interactive=False, verbosity=0)
    admin = User.objects.get()
    assert (admin.username, admin.is_staff, admin.is_superuser) == ("Ada", True, True)
    with pytest.raises(CommandError, match="already taken"):
        call_command("createsuperuser", username="ADA", interactive=False)


@pytest.mark.parametrize("language", ["en", "de"])
def test_nobody_can_take_a_bots_name(language):
    with translation.override(language):
        taken = [bot_name(level, 1) for level in ("random", "easy", "normal", "hard")]
    for name in [*taken, "Ada (BOT)", "Ada (b\u043et)"]:
        with pytest.raises(ValidationError, match="kept for bots"):
            names.validate_chosen(name)
    names.validate_chosen("Talbot")
