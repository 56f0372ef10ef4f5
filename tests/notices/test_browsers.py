"""A browser gets pushes while it is signed in, and only then."""

from urllib.parse import urlencode

import pytest
from django.apps import apps
from django.contrib.sessions.backends.db import SessionStore
from django.test import Client

from accounts import resets, services
from games.notices import browsers, destinations, outbox
from games.notices.models import Destination
from tests.accounts.factories import PASSWORD
from tests.notices.receivers import Browser
from tests.notices.upgrade import migration

pytestmark = pytest.mark.usefixtures("later")

NEW_PASSWORD = {"password1": "mind the serpent", "password2": "mind the serpent"}


@pytest.fixture
def reached(receiver, later):
    """The browsers that a notice to this person gets to."""

    def send(user):
        receiver.posts.clear()
        for destination in user.destinations.filter(transport="push"):
            outbox.trial(destination)
        later(seconds=1)
        return {post.path for post in receiver.posts}

    return send


@pytest.fixture
def laptop(ada):
    return Browser("/laptop").turn_on(ada)


@pytest.fixture
def phone(ada):
    return Browser("/phone").turn_on(ada)


def sign_out(browser):
    browser.client.post("/accounts/logout/")


def test_signing_out_stops_that_browser_even_for_a_waiting_notice(ada, laptop, phone, reached):
    outbox.trial(ada.destinations.get(url=laptop.url))
    sign_out(laptop)
    assert reached(ada) == {"/phone"}
    assert phone.client.get("/notices/").text.count("Signed out") == 1
    test = f"/notices/{ada.destinations.get(url=laptop.url).pk}/test/"
    assert "That browser is signed out" in phone.client.post(test, follow=True).text


def test_signing_in_again_brings_push_back_with_its_choices(ada, laptop, reached):
    destinations.choose(ada.destinations.get(url=laptop.url), ["turn"])
    sign_out(laptop)
    laptop.open_a_page()
    laptop.client.force_login(ada)
    laptop.open_a_page()
    assert reached(ada) == {"/laptop"}
    assert ada.destinations.get(url=laptop.url).kinds == ["turn"]


def test_a_browser_that_was_removed_does_not_come_back(ada, laptop, reached):
    destinations.remove(ada.destinations.get(url=laptop.url))
    sign_out(laptop)
    laptop.client.force_login(ada)
    laptop.open_a_page()
    assert reached(ada) == set()


def test_only_the_browser_that_changes_the_password_keeps_its_push(ada, laptop, phone, reached):
    laptop.client.post("/accounts/password/", {"oldpassword": PASSWORD, **NEW_PASSWORD})
    assert reached(ada) == {"/laptop"}


def test_a_password_reset_stops_the_other_browsers(ada, laptop, reached):
    ada.refresh_from_db()
    elsewhere = Client()
    elsewhere.post(elsewhere.get(resets.path_for(ada)).url, NEW_PASSWORD)
    assert reached(ada) == set()


def test_push_stays_off_when_a_suspension_is_lifted(ada, laptop, reached):
    services.suspend(ada)
    services.reinstate(ada)
    assert reached(ada) == set()


def test_push_ends_when_the_session_expires(ada, laptop, reached, later, settings):
    later(seconds=settings.SESSION_COOKIE_AGE - 10)
    assert reached(ada) == {"/laptop"}
    later(seconds=10)
    assert reached(ada) == set()
    SessionStore.clear_expired()
    assert reached(ada) == set()


def test_people_who_share_a_browser_each_get_push_while_signed_in(ada, bob, laptop, reached):
    laptop.client.force_login(bob)
    laptop.open_a_page()
    assert (reached(ada), reached(bob)) == (set(), set())
    laptop.turn_on(bob)
    assert (reached(ada), reached(bob)) == (set(), {"/laptop"})
    laptop.client.force_login(ada)
    laptop.open_a_page()
    assert (reached(ada), reached(bob)) == ({"/laptop"}, set())


def test_a_browser_that_has_lost_its_cookies_stops_at_its_next_visit(ada, laptop, reached):
    laptop.client.cookies.clear()
    laptop.open_a_page()
    assert reached(ada) == set()


def test_the_address_without_the_keys_stops_nothing(ada, laptop, reached):
    Client().put("/notices/browsers/", urlencode({"url": laptop.url, **Browser().keys}))
    assert reached(ada) == {"/laptop"}


def test_a_subscription_for_an_old_key_is_not_taken_up(ada, laptop, reached, settings):
    settings.SECRET_KEY = "another"
    assert reached(ada) == set()
    laptop.client.force_login(ada)
    laptop.open_a_page()
    assert reached(ada) == set()
    assert "Turn push on again" in laptop.client.get("/notices/").text


def upgrade(*signed_in):
    """From a release that did not note a browser's session."""
    Destination.objects.update(sessions=[])
    for browser in signed_in:
        session = browser.client.session
        del session[browsers.PUSH]
        session.save()
    migration().find_sessions(apps, None)


def test_an_older_subscription_goes_on_until_a_sign_out_that_may_be_its_own(
    ada, laptop, phone, reached
):
    upgrade(laptop, phone)
    assert reached(ada) == {"/laptop", "/phone"}
    sign_out(laptop)
    assert reached(ada) == set()
    phone.open_a_page()
    assert reached(ada) == {"/phone"}


def test_an_older_subscription_outlasts_the_sign_out_of_a_browser_known_to_be_another(
    ada, laptop, phone, reached
):
    upgrade(laptop, phone)
    laptop.open_a_page()
    sign_out(laptop)
    assert reached(ada) == {"/phone"}


def test_an_older_subscription_stops_once_no_signed_in_browser_has_it(ada, laptop, reached):
    sign_out(laptop)
    tablet = Browser()
    tablet.client.force_login(ada)
    upgrade(tablet)
    tablet.open_a_page(is_subscribed=False)
    assert reached(ada) == set()
