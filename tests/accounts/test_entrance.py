"""Signing up, in and out."""

import pytest
from django.contrib.auth import get_user
from pytest_django.asserts import assertContains

from accounts import passwords
from accounts.models import SignUpLink, SignUpPolicy, User
from tests.accounts.entering import sign_in, sign_up
from tests.accounts.factories import PASSWORD, UserFactory

pytestmark = pytest.mark.django_db


def test_a_name_and_password_are_enough_to_sign_up(client):
    assert sign_up(client, "  Zoë   B ").url == "/"
    assert get_user(client).username == "Zoë B"


def test_an_address_is_kept_may_be_shared_and_needs_no_mail_server(client, mailoutbox):
    for name in ["ada", "bo"]:
        client.logout()
        sign_up(client, name, email="Home@example.org")
        assert get_user(client).email == "home@example.org"
    assert mailoutbox == []


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"username": " ADA "}, "already has that name"),
        ({"username": "   "}, "required"),
        ({"username": "x" * 25}, "at most 24"),
        ({"username": "\ufdfa" * 2}, "at most 24"),
        ({"username": "a" + "\u0301\u0316" * 30_000}, "at most 24"),
        ({"username": "b\u200bo"}, "invisible"),
        ({"username": "b\0o"}, "Null characters"),
        ({"password1": "password", "password2": "password"}, "too common"),
        ({"password1": "xy" * 129}, "at most 256"),
        ({"password2": "another one"}, "same password"),
        ({"email": "nowhere"}, "valid email"),
        ({"email": "x" * 250 + "@example.org"}, "at most 254"),
    ],
)
def test_a_bad_sign_up_is_refused_with_the_reason(client, fields, reason):
    UserFactory(username="ada")
    assertContains(sign_up(client, "bo", **fields), reason)
    assert User.objects.count() == 1


@pytest.mark.parametrize("rival", ["ADA", "\u0430da"])
def test_the_loser_of_a_race_for_a_name_is_told_and_keeps_their_link(client, monkeypatch, rival):
    SignUpPolicy.objects.create(admission="invited")
    link, hashed = SignUpLink.objects.create(note="Ada"), passwords.hashed

    def let_a_rival_in_first(password):
        UserFactory(username=rival)
        return hashed(password)

    monkeypatch.setattr(passwords, "hashed", let_a_rival_in_first)
    assertContains(sign_up(client, "ada", link.get_absolute_url()), "already has that name")
    assert User.objects.get().username == rival
    assert SignUpLink.objects.get().uses_left == 1


@pytest.mark.parametrize(("guess", "zone"), [("Europe/Oslo", "Europe/Oslo"), ("Mu/Lost", "UTC")])
def test_sign_up_keeps_the_browsers_time_zone(client, guess, zone):
    sign_up(client, "bo", time_zone=guess)
    assert User.objects.get().time_zone == zone


def test_signing_in_forgives_case_form_and_spaces(client):
    user = UserFactory(username="Zoë B")
    sign_in(client, " ZOE\u0308   b ")
    assert get_user(client) == user


@pytest.mark.parametrize(
    ("name", "password"), [("ada", "wrong"), ("nobody", PASSWORD), ("barred", "wrong")]
)
def test_every_failed_sign_in_gets_the_same_answer(client, name, password):
    UserFactory(username="ada")
    UserFactory(username="barred", is_active=False)
    assertContains(sign_in(client, name, password), "do not match")
    assert get_user(client).is_anonymous


def test_only_a_post_signs_out(client, ada):
    client.get("/accounts/logout/")
    assert get_user(client) == ada
    client.post("/accounts/logout/")
    assert get_user(client).is_anonymous


@pytest.mark.parametrize(("here", "there"), [("login", "signup"), ("signup", "login")])
def test_every_link_between_sign_in_and_sign_up_keeps_the_destination(client, here, there):
    shown = client.get(f"/accounts/{here}/?next=/invite/abc/")
    refused = client.post(f"/accounts/{here}/", {"next": "/invite/abc/"})
    for page in [shown, refused]:
        assertContains(page, f'href="/accounts/{there}/?next=%2Finvite%2Fabc%2F"', count=2)
        assertContains(page, 'name="next" value="/invite/abc/"')


@pytest.mark.parametrize(
    ("destination", "landing"),
    [
        ("/invite/abc/", "/invite/abc/"),
        ("https://elsewhere.example/", "/"),
        ("//elsewhere.example/", "/"),
        ("/a\r\nb", "/a%0D%0Ab"),
    ],
)
def test_a_newcomer_is_sent_on_but_never_to_another_site(client, destination, landing):
    assert sign_up(client, "ada", next=destination).url == landing
