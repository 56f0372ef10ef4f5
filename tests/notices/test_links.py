"""A link is right wherever it is read, or is not sent."""

import json

import pytest
from django.apps import apps
from django.test import Client

from accounts import mail
from games.notices import destinations, outbox
from games.notices.models import Recipient
from tests.accounts.factories import PASSWORD
from tests.notices.receivers import HOST
from tests.notices.upgrade import migration

ATTIC = "http://attic.example.test:8123"
# As the server sees each request. SERVER_NAME is its own end of the connection.
ON_THE_NETWORK = {
    "HTTP_HOST": "attic.example.test:8123",
    "SERVER_NAME": "192.0.2.5",
    "SERVER_PORT": "8123",
}
ON_THIS_MACHINE = {**ON_THE_NETWORK, "HTTP_HOST": "localhost:8123", "SERVER_NAME": "127.0.0.1"}


@pytest.fixture(autouse=True)
def no_public_address(mailroom, later, settings):
    settings.SITE_URL = ""
    settings.ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", "attic.example.test", "*"]


def sign_in(way):
    Client().post("/accounts/login/", {"login": "ada", "password": PASSWORD}, **way)


@pytest.fixture
def notices(ada, mailroom, receiver, later):
    """What a test says in both parts of a letter, in Discord and in Slack."""

    def send():
        for transport in ("discord", "slack"):
            destinations.add(ada, transport, f"https://{HOST}/{transport}")
        for destination in ada.destinations.order_by("pk"):
            outbox.trial(destination)
        later(seconds=1)
        [letter], posts = mailroom.letters, [json.loads(post.body) for post in receiver.posts]
        parts = [letter.get_body(kind).get_content() for kind in ("plain", "html")]
        return [*parts, *(post.get("content") or post["text"] for post in posts)]

    return send


@pytest.mark.parametrize(
    "difference",
    [
        {"HTTP_HOST": "localhost:8123"},
        {"HTTP_HOST": "127.0.0.1:8123"},
        {"HTTP_HOST": "[::1]:8123"},
        {"HTTP_HOST": "elsewhere.example:8123"},
        {"HTTP_HOST": "attic.example.test:9"},
        {"HTTP_HOST": "attic.example.test"},
        {"SERVER_NAME": "127.0.0.1"},
        {"HTTP_X_FORWARDED_FOR": "192.0.2.9"},
        {"HTTP_ORIGIN": "https://attic.example.test:8123"},
    ],
    ids=str,
)
def test_an_address_counts_only_if_it_is_ours_and_was_reached_directly(rf, difference):
    assert mail.site_address(rf.post("/", **ON_THE_NETWORK)) == ATTIC
    assert mail.site_address(rf.post("/", **ON_THE_NETWORK | difference)) == ""


def test_no_request_changes_the_public_address(rf, settings):
    settings.SITE_URL = "https://isle.example.org"
    assert mail.site_address(rf.post("/", **ON_THE_NETWORK)) == settings.SITE_URL


def test_someone_who_signed_in_on_the_hosts_machine_gets_notices_without_links(notices, mailroom):
    sign_in(ON_THIS_MACHINE)
    texts = notices()
    assert ["Notices reach you here" in text for text in texts] == [True] * 4
    assert not any(sign in text for text in texts for sign in ("http", "href", "/notices/", "<>"))
    assert all("To stop this mail" in text for text in texts[:2])
    assert not any(name.startswith("List-") for name in mailroom.letters[0])


def test_links_lead_where_one_last_signed_in_over_the_network(notices, mailroom):
    sign_in(ON_THE_NETWORK)
    sign_in(ON_THIS_MACHINE)
    assert [f"{ATTIC}/notices/" in text for text in notices()] == [True] * 4
    [letter] = mailroom.letters
    assert letter["List-Unsubscribe"].startswith(f"<{ATTIC}/unsubscribe/")
    assert "List-Unsubscribe-Post" not in letter


def test_an_address_that_the_site_has_lost_is_not_used(notices, settings):
    sign_in(ON_THE_NETWORK)
    settings.ALLOWED_HOSTS = ["localhost"]
    assert ["http" in text for text in notices()] == [False] * 4


def test_a_site_that_is_said_to_be_at_localhost_does_not_tell_a_channel_so(notices, settings):
    settings.SITE_URL = "http://localhost:8123"
    assert ["localhost" in text for text in notices()] == [True, True, False, False]


def test_nor_someone_who_is_known_to_be_elsewhere(notices, settings):
    settings.SITE_URL = "http://localhost:8123"
    sign_in(ON_THE_NETWORK)
    assert [ATTIC in text for text in notices()] == [True] * 4


def test_an_upgrade_forgets_an_address_that_may_have_been_a_guess(ada, bob):
    Recipient.objects.create(user=ada, site="http://192.0.2.5:8000")
    Recipient.objects.create(user=bob, site="http://isle.example.org:8000")
    migration().forget_guessed_sites(apps, None)
    assert [Recipient.of(user).site for user in (ada, bob)] == ["http://192.0.2.5:8000", ""]
