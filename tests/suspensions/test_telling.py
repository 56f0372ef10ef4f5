"""Only whoever shows that the account is theirs reads why it is suspended."""

import pytest
from django.contrib.auth import get_user
from django.test import Client

from accounts import resets, tokens
from accounts import services as accounts
from games.moderation import powers
from games.moderation.models import AuditEntry, Deed
from tests.accounts.factories import PASSWORD, UserFactory
from tests.notices.receivers import reachable

REASON = "Insults in <b>chat</b>"
SHOWN = "Insults in &lt;b&gt;chat&lt;/b&gt;"


@pytest.fixture
def root(db):
    return UserFactory(is_staff=True, is_superuser=True)


@pytest.fixture
def ada(db):
    return reachable("ada")


@pytest.fixture
def browser(ada):
    (client := Client(headers={"Accept": "text/html"})).force_login(ada)
    return client


def sign_in(client, name="ada", password=PASSWORD):
    return client.post("/accounts/login/", {"login": name, "password": password})


def test_signing_in_shows_the_reason_with_the_right_password_only(client, root, ada):
    powers.suspend(root, ada, REASON)
    assert "Insults" not in sign_in(client, password="guess").text
    assert SHOWN in sign_in(client).text


def test_a_reason_that_was_written_for_admins_alone_is_not_shown(client, root, ada, browser):
    AuditEntry.objects.create(deed=Deed.SUSPEND, person=ada, reason="Bo reported her")
    accounts.suspend(ada)
    for page in (sign_in(client).text, browser.get("/").text):
        assert "suspended" in page
        assert "reported her" not in page


def test_a_browser_that_was_signed_in_says_why_until_it_is_signed_out(root, ada, browser):
    powers.suspend(root, ada, REASON)
    for page in (browser.get("/"), browser.get("/inbox/"), browser.post("/inbox/read/")):
        assert (page.status_code, SHOWN in page.text) == (403, True)
    assert browser.get("/", headers={"HX-Request": "true"})["HX-Refresh"] == "true"
    browser.post("/accounts/logout/")
    assert browser.get("/").status_code == 200


def test_somebody_else_can_sign_in_there(root, ada, browser):
    powers.suspend(root, ada, REASON)
    sign_in(browser, (bo := UserFactory()).username)
    assert get_user(browser) == bo


@pytest.mark.parametrize("ended_by", ["a new password", "an earlier suspension"])
def test_a_session_that_had_already_ended_learns_nothing(root, ada, browser, ended_by):
    if ended_by == "a new password":
        accounts.change_password(ada, "something else entirely")
    else:
        accounts.suspend(ada)
        accounts.reinstate(ada)
    powers.suspend(root, ada, REASON)
    assert "Insults" not in browser.get("/").text


def test_their_token_is_told_and_no_other(client, root, ada):
    token = tokens.issue(ada, "bot")
    powers.suspend(root, ada, REASON)
    theirs, wrong = (
        client.get("/api/v1/games", headers={"Authorization": f"Bearer {text}"})
        for text in (token, token + "x")
    )
    assert (theirs.status_code, wrong.status_code) == (401, 401)
    assert ("bad_token" in theirs.text, REASON in theirs.text) == (True, True)
    assert "suspended" not in wrong.text


def test_they_are_mailed_no_reset_link(root, ada, monkeypatch):
    monkeypatch.setattr("accounts.mail.send_later", (letters := []).append)
    resets.mail_links(ada.email, "https://example.test")
    powers.suspend(root, ada, REASON)
    resets.mail_links(ada.email, "https://example.test")
    assert len(letters) == 1
