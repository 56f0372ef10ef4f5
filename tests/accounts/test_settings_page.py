import pytest
import time_machine
from allauth.account.models import EmailAddress
from django.contrib.auth import get_user
from django.test import Client
from django.utils import timezone
from pytest_django.asserts import assertContains, assertNotContains

from accounts.models import User
from tests.accounts.factories import PASSWORD, UserFactory

NEW_PASSWORD = "mind the serpent"


def change_password(client, old=PASSWORD, new=NEW_PASSWORD):
    form = {"oldpassword": old, "password1": new, "password2": new}
    return client.post("/accounts/password/", form)


@pytest.mark.parametrize("page", ["", "name/", "email/", "password/"])
def test_a_visitor_is_asked_to_sign_in(db, client, page):
    assert client.post(f"/accounts/{page}").url.startswith("/accounts/login/")


@pytest.mark.parametrize("name", ["Countess", "ADA"])
def test_a_name_can_be_changed_even_if_only_in_case(client, ada, name):
    client.post("/accounts/name/", {"username": name})
    assert User.objects.named(name).get().username == name


def test_a_taken_name_is_refused_and_the_page_still_shows_mine(client, ada):
    UserFactory(username="Bo")
    page = client.post("/accounts/name/", {"username": " bo"})
    assertContains(page, "already has that name")
    assertContains(page, "Account: Ada")
    assert get_user(client).username == "Ada"


def test_a_name_stays_text(client, ada):
    page = client.post("/accounts/name/", {"username": '"><b>ada'}, follow=True)
    assertContains(page, "Account: &quot;&gt;&lt;b&gt;ada")
    assertNotContains(page, "<b>ada")


def test_an_address_can_be_set_changed_and_removed(client, ada):
    for address in ["ada@example.org", "countess@example.org", ""]:
        client.post("/accounts/email/", {"email": address.upper(), "password": PASSWORD})
        assert get_user(client).email == address
        assert [row.email for row in EmailAddress.objects.all()] == ([address] if address else [])


def test_a_new_password_signs_out_other_devices_only(client, ada):
    phone = Client()
    phone.force_login(ada)
    change_password(client)
    assert get_user(client).check_password(NEW_PASSWORD)
    assert get_user(phone).is_anonymous


@pytest.mark.parametrize(
    ("mistake", "reason"),
    [({"old": "wrong"}, "not your current password"), ({"new": "short"}, "too short")],
)
def test_a_bad_password_change_is_refused(client, ada, mistake, reason):
    assertContains(change_password(client, **mistake), reason)
    assert get_user(client).check_password(PASSWORD)


@pytest.mark.parametrize(
    ("page", "field", "allowed"),
    [("name", "username", 10), ("email", "email", 10), ("tokens", "name", 20)],
)
def test_a_change_past_a_users_limit_says_when_and_keeps_what_was_typed(
    client, ada, time_machine, page, field, allowed
):
    def post(number):
        form = {field: f"n{number}@example.org", "password": PASSWORD}
        return client.post(f"/accounts/{page}/", form)

    time_machine.move_to("2031-01-15 12:00Z", tick=False)
    client.force_login(UserFactory())
    assert 429 not in [post(number).status_code for number in range(allowed)]
    refused = post(98)
    assertContains(refused, "Try again in 60 minutes.", status_code=429)
    assertContains(refused, 'value="n98@example.org"', status_code=429)
    client.force_login(ada)
    assert post(99).status_code != 429


def test_guesses_at_a_device_left_signed_in_share_one_limit_over_every_form(client, ada):
    guess = {"password": "guess", "oldpassword": "guess"}
    for page in ["email", "password"] * 5:
        assertContains(client.post(f"/accounts/{page}/", guess), "not your current password")
    refused = client.post("/accounts/delete/", {"password": PASSWORD})
    assertContains(refused, "Try again in", status_code=429)
    assert change_password(client).status_code == 429
    assert get_user(client).check_password(PASSWORD)


def test_changing_the_address_takes_the_password(client, ada):
    page = client.post("/accounts/email/", {"email": "thief@example.org", "password": "guess"})
    assertContains(page, "not your current password")
    assert get_user(client).email == ""


def test_the_page_says_why_mail_is_off(client, ada):
    assertContains(client.get("/accounts/"), "has not given it a mail server")


@time_machine.travel("2031-01-15 12:00 +0000", tick=False)
def test_pages_show_times_in_the_chosen_zone(client, db):
    client.force_login(UserFactory())
    assertContains(client.get("/accounts/"), "it is now 12:00")
    page = client.post("/accounts/time-zone/", {"time_zone": "Asia/Tokyo"}, follow=True)
    assertContains(page, "it is now 21:00")
    assert timezone.get_current_timezone_name() == "UTC"


def test_an_unknown_zone_is_refused(client, ada):
    assertContains(client.post("/accounts/time-zone/", {"time_zone": "../Mu"}), "valid choice")
    assert get_user(client).time_zone == "UTC"
