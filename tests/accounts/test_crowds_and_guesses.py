"""A roomful behind one address gets in, and guessing passwords stays slow."""

import threading
from collections import Counter
from dataclasses import replace
from functools import partial

import pytest
from django.contrib.auth import get_user
from django.contrib.auth.management.commands.changepassword import Command as ChangePassword
from django.core.management import call_command
from django.db import connection
from django.test import Client
from pytest_django.asserts import assertContains

from accounts import devices, passwords, resets
from accounts.models import User
from accounts.views import entrance
from tests.accounts.entering import sign_in, sign_up
from tests.accounts.factories import PASSWORD, UserFactory
from tests.races import at_once

pytestmark = pytest.mark.django_db

NEW_PASSWORD = "mind the serpent"


@pytest.fixture(autouse=True)
def clock(time_machine):
    time_machine.move_to("2031-01-15 12:00:00Z", tick=False)
    return time_machine


def lock_out(name, browser=None):
    for _ in range(passwords.WRONG.most):
        assertContains(sign_in(browser or Client(), name, "a guess"), "do not match")
    assert sign_in(browser or Client(), name).status_code == 429


def test_sixty_people_at_one_address_sign_up_sign_in_and_play_within_a_minute(monkeypatch):
    # Dealing sixty games is slow, and left to tests/benchmarks/roomful.py.
    monkeypatch.setattr("games.play_now.services.play_now", lambda *asked: "/")
    for number in range(60):
        laptop, phone, name = Client(), Client(), f"friend{number}"
        if number % 6 == 5:
            assertContains(sign_up(laptop, "friend0"), "already has that name")
        assert sign_up(laptop, name).status_code == 302
        assert phone.post("/play-now/", {"ruleset": "survive"}).status_code == 302
        if number % 6 == 5:
            assertContains(sign_in(phone, name, "a slip"), "do not match")
        assert sign_in(phone, name).status_code == 302


def test_one_address_makes_only_so_many_accounts_whatever_it_claims_to_be(monkeypatch):
    monkeypatch.setattr(entrance, "SIGN_UPS", replace(entrance.SIGN_UPS, most=2))
    *_, refused = [
        sign_up(Client(headers={"X-Forwarded-For": f"192.0.2.{n}"}), f"friend{n}") for n in range(3)
    ]
    assertContains(refused, "Try again in 60 minutes.", status_code=429)
    assertContains(refused, 'value="friend2"', status_code=429)
    assert User.objects.count() == 2


def test_more_proxies_in_the_settings_than_on_the_way_stop_nobody(settings):
    settings.ALLAUTH_TRUSTED_PROXY_COUNT = 2
    forwarded = {"X-Forwarded-For": "192.0.2.1"}
    assert sign_up(Client(headers=forwarded), "Ada").status_code == 302
    assert sign_in(Client(headers=forwarded), "Ada").status_code == 302


@pytest.mark.parametrize("exists", [True, False])
def test_wrong_passwords_lock_a_name_however_it_is_spelt_and_wherever_they_come_from(
    client, exists
):
    UserFactory(username="a b" if exists else "other")
    for attempt in range(1, 11):
        origin = {"REMOTE_ADDR": f"192.0.2.{attempt}", "HTTP_HOST": f"localhost:{attempt}"}
        assertContains(sign_in(client, f"A{' ' * attempt}b", "wrong", **origin), "do not match")
    refused = sign_in(client, "a b")
    assertContains(refused, "Try again in 5 minutes.", status_code=429)
    assertContains(refused, 'value="a b"', status_code=429)
    assert refused["Retry-After"] == "300"
    assert sign_in(client, UserFactory().username).status_code == 302


def test_one_network_has_only_so_many_guesses_over_all_names(client, monkeypatch):
    monkeypatch.setattr(
        passwords, "WRONG_FROM_ADDRESS", replace(passwords.WRONG_FROM_ADDRESS, most=3)
    )
    guesses = [sign_in(client, f"name{n}", REMOTE_ADDR=f"2001:db8::{n}") for n in range(4)]
    assert [guess.status_code for guess in guesses] == [200, 200, 200, 429]
    assert sign_in(client, "name4", REMOTE_ADDR="2001:db8:0:1::").status_code == 200


@pytest.mark.django_db(transaction=True)
def test_right_passwords_that_are_checked_together_are_not_counted_as_wrong():
    UserFactory(username="Ada")
    for _ in range(passwords.WRONG.most - 1):
        sign_in(Client(), "Ada", "a slip")
    answers = at_once(*[partial(sign_in, Client(), "Ada") for _ in range(12)])
    assert [answer.status_code for answer in answers] == [302] * 12


@pytest.mark.django_db(transaction=True)
def test_guesses_made_together_get_no_more_answers_than_guesses_made_in_turn():
    UserFactory(username="Ada")
    answers = at_once(*[partial(sign_in, Client(), "Ada", f"guess {n}") for n in range(16)])
    assert Counter(answer.status_code for answer in answers) == {200: 10, 429: 6}


def test_a_right_guess_that_ten_wrong_ones_overtake_is_not_told_that_it_is_right(monkeypatch):
    UserFactory(username="Ada")

    def check_slowly(user, password):
        monkeypatch.setattr(User, "check_password", lambda user, password: False)
        lock_out("Ada")
        return True

    monkeypatch.setattr(passwords, "_cores", threading.Semaphore(2))
    monkeypatch.setattr(User, "check_password", check_slowly)
    assert sign_in(Client(), "Ada").status_code == 429


@pytest.mark.django_db(transaction=True)
def test_nobody_holds_a_connection_while_a_password_is_hashed(monkeypatch):
    held, make_password = [], passwords.make_password

    def noting(password):
        held.append(connection.connection)
        return make_password(password)

    monkeypatch.setattr(passwords, "make_password", noting)
    sign_in(Client(), "Ada")
    sign_up(Client(), "Ada")
    assert held == [None, None]


def test_a_lock_out_ends_when_it_said_it_would(clock):
    lock_out(UserFactory(username="Ada").username)
    clock.shift(300)
    assert sign_in(Client(), "Ada").status_code == 302


def test_a_reset_link_ends_a_lock_out_on_every_device(client):
    ada = UserFactory(username="Ada")
    lock_out("Ada")
    form = client.get(resets.path_for(ada)).url
    client.post(form, {"password1": NEW_PASSWORD, "password2": NEW_PASSWORD})
    assert sign_in(Client(), "Ada", NEW_PASSWORD).status_code == 302


def test_changepassword_ends_a_lock_out_even_with_the_same_password(monkeypatch):
    lock_out(UserFactory(username="Ada").username)
    monkeypatch.setattr(ChangePassword, "_get_pass", lambda *prompt: PASSWORD)
    call_command("changepassword", "Ada")
    assert sign_in(Client(), "Ada").status_code == 302


def test_a_strangers_guesses_do_not_lock_a_device_that_its_users_have_signed_in_to(client):
    sign_up(client, "Ada")
    client.post("/accounts/logout/")
    # As for a session that is older than any mark.
    client.force_login(UserFactory(username="Bo"))
    client.post("/accounts/logout/")
    for name in ["Ada", "Bo"]:
        lock_out(name)
        sign_in(client, name)
        assert get_user(client).username == name
        client.post("/accounts/logout/")


def test_a_known_device_has_only_so_many_guesses_of_its_own(client):
    sign_up(client, "Ada")
    client.post("/accounts/logout/")
    lock_out("Ada", client)
    assert sign_in(Client(), "Ada").status_code == 302


def test_a_mark_is_good_only_for_its_own_user_and_password(client):
    sign_up(client, "Ada")
    client.post("/accounts/logout/")
    assert client.cookies[devices.COOKIE].value
    ada = User.objects.get()
    ada.set_password(PASSWORD)
    ada.save()
    for name in ["Ada", UserFactory().username]:
        lock_out(name)
        assert sign_in(client, name).status_code == 429
