import re
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from io import StringIO

import pytest
import time_machine
from django.contrib.auth import get_user
from django.contrib.auth.models import Permission
from django.core.management import CommandError, call_command
from django.test import Client
from django.utils import timezone
from pytest_django.asserts import assertContains, assertNotContains

from accounts import mail, resets, services, tokens
from tests.accounts.factories import PASSWORD, UserFactory
from tests.accounts.post_office import link_in

pytestmark = pytest.mark.django_db

ADDRESS = "ada@example.org"
NEW_PASSWORD = "mind the serpent"


def set_address(client, address=ADDRESS):
    return client.post("/accounts/email/", {"email": address, "password": PASSWORD}, follow=True)


def verified(address=ADDRESS, **fields):
    user = UserFactory(**fields)
    services.change_address(user, address)
    mail.mark_verified(user)
    return user


@pytest.fixture
def ask_for_reset(post_office, monkeypatch):
    """Gives the page, once any letter that it caused has been delivered."""

    def ask(address, **extra):
        with ThreadPoolExecutor(1) as postman:
            monkeypatch.setattr(mail, "_postman", postman)
            return Client().post("/accounts/password/reset/", {"email": address}, **extra)

    return ask


def choose_password(link, password=NEW_PASSWORD):
    """Whom following the link signed in."""
    browser = Client()
    form_page = browser.get(link, follow=True).request["PATH_INFO"]
    browser.post(form_page, {"password1": password, "password2": password})
    return get_user(browser)


def test_an_address_is_verified_by_the_button_behind_its_link(client, ada, post_office):
    assertContains(set_address(client), "Not confirmed yet")
    letter, phone = post_office.next_letter(), Client()
    ada.refresh_from_db()
    assert letter["To"] == ADDRESS
    assertContains(phone.get(link_in(letter)), "Ada")
    assert mail.verified_address(ada) is None
    phone.post(link_in(letter))
    assert mail.verified_address(ada) == ADDRESS
    assert get_user(phone).is_anonymous


def test_signing_up_with_an_address_asks_to_verify_it(client, post_office):
    form = {"username": "Ada", "password1": PASSWORD, "password2": PASSWORD, "email": ADDRESS}
    client.post("/accounts/signup/", form)
    client.post(link_in(post_office.next_letter()))
    assert mail.verified_address(get_user(client)) == ADDRESS


def test_a_link_verifies_only_the_address_that_it_went_to(client, ada, post_office):
    set_address(client)
    link = link_in(post_office.next_letter())
    client.post(link)
    set_address(client, "other@example.org")
    assertContains(client.post(link), "has expired", status_code=404)
    assert mail.verified_address(get_user(client)) is None


def test_a_verification_link_expires(client, ada, post_office):
    set_address(client)
    with time_machine.travel(timezone.now() + timedelta(days=3, minutes=1)):
        assert client.post(link_in(post_office.next_letter())).status_code == 404


def test_a_refusing_mail_server_is_reported_and_the_address_kept(client, ada, post_office):
    post_office.is_refusing = True
    assertContains(set_address(client), "could not be sent")
    assert get_user(client).email == ADDRESS


@time_machine.travel("2031-01-15 12:50 +0000", tick=False)
def test_an_overspent_allowance_is_a_page_that_says_when_to_retry(client, post_office):
    client.force_login(UserFactory(email=ADDRESS))
    *_allowed, page = [client.post("/accounts/email/verify/") for _ in range(6)]
    assertContains(page, "Try again in 60 minutes.", status_code=429)
    assert page["Retry-After"] == "3600"
    assert post_office.letters.qsize() == 5


def test_a_mailed_link_sets_a_password_once_and_shuts_others_out(
    client, post_office, ask_for_reset
):
    user = verified()
    client.force_login(user)
    token = tokens.issue(user, "bot")
    ask_for_reset(ADDRESS.upper())
    link = link_in(post_office.next_letter())
    assert choose_password(link, "short").is_anonymous
    assert choose_password(link).check_password(NEW_PASSWORD)
    assert choose_password(link, "a second attempt").is_anonymous
    assert get_user(client).is_anonymous
    assert tokens.bearer(token) is None


def test_the_answer_is_the_same_whoever_has_the_address(post_office, ask_for_reset):
    verified()
    services.change_address(UserFactory(), "unverified@example.org")
    services.suspend(verified("suspended@example.org"))
    addresses = [ADDRESS, "unverified@example.org", "suspended@example.org", "nobody@example.org"]
    pages = {re.sub(r"\w{64}", "", ask_for_reset(address).text) for address in addresses}
    assert len(pages) == 1
    assert [letter["To"] for letter in post_office.letters.queue] == [ADDRESS]


@time_machine.travel("2031-01-15 12:00 +0000", tick=False)
def test_resets_are_limited_silently_by_address_and_openly_by_asker(post_office, ask_for_reset):
    verified()
    assert [ask_for_reset(ADDRESS).status_code for _ in range(60)] == [200] * 60
    assertContains(ask_for_reset(ADDRESS), f'value="{ADDRESS}"', status_code=429)
    assert post_office.letters.qsize() == 3


def test_the_asker_cannot_choose_where_a_link_leads(settings, post_office, ask_for_reset):
    settings.SITE_URL, settings.ALLOWED_HOSTS = "https://isle.example.org", ["*"]
    verified()
    ask_for_reset(ADDRESS, HTTP_HOST="elsewhere.example")
    assert link_in(post_office.next_letter()).startswith("https://isle.example.org/")


@pytest.mark.parametrize("host", ["elsewhere.example", "localhost", "testserver:9"])
def test_a_link_that_may_be_wrong_is_refused_by_the_settings_name(
    settings, client, post_office, ask_for_reset, host
):
    settings.ALLOWED_HOSTS = ["localhost", "testserver", "*"]
    user = verified()
    client.force_login(staff("change_user", email="admin@example.org"))
    client.defaults["HTTP_HOST"] = host
    assertContains(ask_for_reset(ADDRESS, HTTP_HOST=host), "ATLANTIS_URL")
    assertContains(client.post("/accounts/email/verify/", follow=True), "ATLANTIS_URL")
    assert post_office.letters.empty()
    admins_page = ask_admin_for_link(client, user)
    assertContains(admins_page, "hours: /accounts/password/reset/")
    assertContains(admins_page, "ATLANTIS_URL")


def test_an_address_that_mail_would_decode_is_refused(client, ada):
    assertContains(set_address(client, "=?utf-8?q?bo?=@example.org"), "cannot be sent to that")


def test_without_mail_the_page_says_whom_to_ask(client):
    assertContains(client.get("/accounts/password/reset/"), "Ask whoever runs it")


def test_a_reset_link_expires():
    link = resets.path_for(UserFactory())
    with time_machine.travel(timezone.now() + timedelta(hours=24, minutes=1)):
        assert choose_password(link).is_anonymous


def test_a_reset_link_dies_with_a_promotion():
    user = UserFactory()
    link = resets.path_for(user)
    user.user_permissions.add(Permission.objects.get(codename="change_user"))
    assert choose_password(link).is_anonymous


def test_the_command_prints_a_link_that_works():
    user, output = UserFactory(username="Ada", is_superuser=True), StringIO()
    call_command("reset_link", "ada", stdout=output, stderr=StringIO())
    assert choose_password(output.getvalue().strip()) == user
    with pytest.raises(CommandError, match="Nobody is called"):
        call_command("reset_link", "bo")


def staff(*codenames, **fields):
    user = UserFactory(is_staff=True, **fields)
    user.user_permissions.set(Permission.objects.filter(codename__in=codenames))
    return user


def ask_admin_for_link(client, user):
    form = {"action": "make_reset_links", "_selected_action": user.pk}
    return client.post("/admin/accounts/user/", form, follow=True)


def test_an_admin_makes_a_link_for_a_player(client):
    client.force_login(staff("change_user"))
    user = UserFactory()
    link = re.search(r"/accounts/password/reset/[\w/-]+", ask_admin_for_link(client, user).text)
    assert choose_password(link[0]) == user


def test_an_admin_has_no_way_into_an_equal_or_higher_account(client):
    client.force_login(staff("change_user", "view_user"))
    above = [
        staff(is_superuser=True),
        staff("change_user", "view_user"),
        staff("delete_user", is_active=False),
    ]
    for user in above:
        page = ask_admin_for_link(client, user)
        assertContains(page, "You do not outrank")
        assertNotContains(page, "/password/reset/")
        for form in ["password", "change"]:
            assert client.post(f"/admin/accounts/user/{user.pk}/{form}/").status_code == 403
        assertNotContains(client.get(f"/admin/accounts/user/{user.pk}/change/"), "md5")


def test_only_a_superuser_promotes(client):
    client.force_login(staff("change_user"))
    user = UserFactory()
    form = {"username": "Bo", "is_superuser": "on"}
    client.post(f"/admin/accounts/user/{user.pk}/change/", form)
    user.refresh_from_db()
    assert (user.username, user.is_superuser, user.is_active) == ("Bo", False, True)
