from datetime import time
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders
from django.urls import reverse
from django.utils import translation

from games.notices import destinations
from games.notices.models import Recipient
from tests.accounts.factories import PASSWORD, UserFactory
from tests.notices.receivers import HOST, Browser
from tests.tables import start_game

PAGE = "/notices/"


@pytest.fixture
def post(later, client, ada):
    client.force_login(ada)

    def send(name, *args, **data):
        return client.post(reverse(f"games:{name}", args=args), data, follow=True)

    return send


def test_the_page_says_why_mail_is_off(client, db, settings):
    user = UserFactory()
    client.force_login(user)
    assert "this site has no mail server" in client.get(PAGE).text
    settings.MAIL_ENABLED = True
    assert "you have given no address" in client.get(PAGE).text
    user.email = "ada@example.test"
    user.save()
    assert "until you confirm your address" in client.get(PAGE).text


def test_a_kind_that_is_turned_off_is_not_sent_though_it_was_waiting(post, ada, mailroom, later):
    start_game(users=[ada, UserFactory()], name="Reef")
    post("choose_notices", ada.destinations.get().pk, kinds=["started"])
    later(minutes=1)
    assert mailroom.subjects(ada) == ["Reef has started"]


def test_a_test_ignores_quiet_hours_and_its_failure_is_shown(later, post, client, ada, receiver):
    post("quiet_hours", quiet_from="11:00", quiet_until="13:00")
    assert Recipient.of(ada).quiet_until == time(13)
    post("add_webhook", transport="discord", url=f"https://{HOST}/403")
    assert "Sending" in post("test_destination", ada.destinations.get(transport="discord").pk).text
    later(seconds=1)
    page = client.get(PAGE).text
    assert "The server refused it (HTTP 403)." in page
    assert f"{HOST}/403" not in page


def test_tests_are_limited(later, post, ada):
    mailbox = ada.destinations.get().pk
    assert [post("test_destination", mailbox).status_code for _ in range(11)] == [200] * 10 + [429]


@pytest.mark.parametrize(
    ("name", "data", "refusal"),
    [
        ("add_webhook", {"transport": "slack", "url": f"http://{HOST}/"}, "must begin with https"),
        ("add_webhook", {"transport": "mail", "url": f"https://{HOST}/"}, "valid choice"),
        ("add_webhook", {"transport": "slack", "url": f"https://{HOST}/{'a' * 999}"}, "at most"),
        ("add_browser", {"url": f"https://{HOST}/", "p256dh": "é", "auth": "a"}, "cannot be used"),
        ("add_browser", {"url": f"http://{HOST}/", **Browser().keys}, "cannot be used"),
        ("quiet_hours", {"quiet_from": "22:00"}, "two different times"),
        ("quiet_hours", {"quiet_from": "25:00", "quiet_until": "07:00"}, "valid time"),
    ],
)
def test_bad_input_is_refused_in_words(post, ada, name, data, refusal):
    assert refusal in post(name, **data).text
    assert (ada.destinations.count(), Recipient.of(ada).quiet_from) == (1, None)


def test_there_is_room_for_ten_browsers_and_webhooks(post, ada):
    for number in range(10):
        destinations.add(ada, "slack", f"https://{HOST}/hook-{number}")
    assert "Remove one first" in post("add_webhook", transport="slack", url=f"https://{HOST}/").text
    post("remove_destination", ada.destinations.filter(transport="slack").first().pk)
    assert "Added." in post("add_webhook", transport="slack", url=f"https://{HOST}/").text


@pytest.mark.parametrize("name", ["choose_notices", "test_destination", "remove_destination"])
def test_nobody_can_touch_anothers_destination(post, bob, name):
    destinations.add(bob, "slack", f"https://{HOST}/")
    assert post(name, bob.destinations.get(transport="slack").pk).status_code == 404


def test_a_letter_is_in_the_language_in_which_its_reader_signed_in(
    client, ada, bob, mailroom, later, settings
):
    settings.LANGUAGES = [("en", "English"), ("de", "Deutsch")]
    form = {"login": "ada", "password": PASSWORD}
    client.post(reverse("account_login"), form, headers={"Accept-Language": "de"})
    translation.deactivate()
    start_game(users=[ada, bob], name="Reef", pace="days", days=1)
    later(minutes=1)
    assert "Reef has started" in mailroom.subjects(bob)
    texts = [letter.get_body("plain").get_content() for letter in mailroom.to(ada)]
    assert any("Dienstag" in text for text in texts)
    assert not any("has started" in text for text in texts)


def test_the_manifests_icons_are_pictures_of_their_stated_size(client, settings):
    icons = client.get("/manifest.webmanifest").json()["icons"]
    assert {icon["sizes"] for icon in icons} == {"192x192", "512x512"}
    for icon in icons:
        header = Path(finders.find(icon["src"].removeprefix(settings.STATIC_URL))).read_bytes()[:24]
        assert f"{int.from_bytes(header[16:20])}x{int.from_bytes(header[20:])}" == icon["sizes"]
