"""A form that is sent twice."""

import asyncio
import copy
import re
from functools import partial
from pathlib import Path

import pytest
from django.conf import settings
from django.contrib.auth import get_user
from django.core.cache import cache
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from accounts.models import Token, User
from atlantis_site.web import repeats
from games.core import play
from games.core.models import Game
from games.engine.record import write_record
from games.history.records import record_of
from games.lobby import services as lobby
from tests.accounts.factories import PASSWORD, UserFactory
from tests.lobbies import open_lobby
from tests.races import at_once
from tests.tables import start_game

pytestmark = pytest.mark.django_db

NEWCOMER = {"username": "ada", "password1": PASSWORD, "password2": PASSWORD}


@pytest.fixture
def browser():
    return Client(enforce_csrf_checks=True)


@pytest.fixture
def ada(browser):
    browser.force_login(user := UserFactory())
    return user


def form_on(browser, page, **fields):
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', browser.get(page).text)[1]
    return {"csrfmiddlewaretoken": token, **fields}


def as_it_is_now(browser):
    """For a request whose answer never arrives, and so sets no cookie."""
    twin = Client(enforce_csrf_checks=True)
    twin.cookies = copy.deepcopy(browser.cookies)
    return twin


@pytest.mark.parametrize("first_answer_arrives", [False, True])
def test_a_guest_who_signs_up_twice_is_signed_in_and_keeps_the_game(browser, first_answer_arrives):
    browser.post("/play-now/", form_on(browser, "/", ruleset="survive"))
    form = form_on(browser, "/accounts/signup/", **NEWCOMER)
    first = (browser if first_answer_arrives else as_it_is_now(browser)).post
    assert first("/accounts/signup/", form).url == browser.post("/accounts/signup/", form).url
    assert get_user(browser) == User.objects.get() == Game.objects.get().host


@pytest.mark.django_db(transaction=True)
def test_taps_that_arrive_together_make_one_guest_and_one_game(browser):
    form = form_on(browser, "/", ruleset="survive")
    taps = [as_it_is_now(browser) for _ in range(4)]
    answers = at_once(*(partial(tap.post, "/play-now/", form) for tap in taps))
    assert {answer.url for answer in answers} == {Game.objects.get().get_absolute_url()}
    assert {get_user(tap) for tap in taps} == {User.objects.get()}


def test_the_same_values_from_a_new_page_are_no_repeat(browser, ada):
    game = open_lobby(ada)
    for _ in range(2):
        form = form_on(browser, game.get_absolute_url(), level="easy")
        for _ in range(2):
            browser.post(f"/lobbies/{game.pk}/bots/", form)
    assert game.seats.filter(bot="easy").count() == 2


def test_nor_is_a_form_that_follows_another_or_an_answer_that_was_seen(browser, ada):
    game = start_game(users=[ada, UserFactory()])
    form = form_on(browser, game.get_absolute_url())
    for text, answers in [("a", 0), ("a", 0), ("b", 0), ("a", 0), ("a", 1)]:
        headers = {"X-Answers-Seen": str(answers)}
        browser.post(f"/games/{game.pk}/chat/say/", form | {"text": text}, headers=headers)
    assert [line.text for line in game.chat.order_by("pk")] == ["a", "b", "a", "a"]


def test_a_file_is_imported_once(browser, ada):
    played = start_game()
    play.resign(played.pk, played.host)
    played.refresh_from_db()
    form, record = form_on(browser, "/games/import/"), write_record(record_of(played)).encode()
    for _ in range(2):
        browser.post("/games/import/", form | {"file": SimpleUploadedFile("game.json", record)})
    assert Game.objects.filter(is_imported=True).count() == 1


def test_a_token_is_shown_again_but_the_cache_cannot_be_read_for_it(browser, ada, monkeypatch):
    kept, keep = [], cache.set
    monkeypatch.setattr(cache, "set", lambda *entry: (kept.append(entry), keep(*entry)))
    form = form_on(browser, "/accounts/tokens/", name="bot")
    pages = [browser.post("/accounts/tokens/", form).text for _ in range(2)]
    [token] = {re.search(r"atl_[\w-]{40,}", page)[0] for page in pages}
    assert Token.objects.count() == 1
    assert kept
    assert token not in repr(kept)


def test_another_browser_gains_nothing_by_repeating_a_form(browser):
    form = form_on(browser, "/accounts/login/", login=UserFactory().username, password=PASSWORD)
    assert browser.post("/accounts/login/", form).status_code == 302
    other = Client(enforce_csrf_checks=True)
    other.get("/accounts/login/")
    assert other.post("/accounts/login/", form).status_code == 403
    assert get_user(other).is_anonymous


def test_a_form_that_failed_is_tried_afresh(browser, ada):
    game = open_lobby()
    form = form_on(browser, "/accounts/")
    assert browser.post(f"/lobbies/{game.pk}/join/", form).status_code == 404
    Game.objects.update(is_public=True)
    browser.post(f"/lobbies/{game.pk}/join/", form)
    assert ada.seats.exists()


def with_includes(markup):
    names = re.findall(r'{% include "(.+?)"', markup)
    parts = (Path(settings.ASSETS_DIR, "templates", name).read_text() for name in names)
    return markup + "".join(map(with_includes, parts))


def test_every_form_that_posts_carries_the_token_by_which_a_repeat_is_known():
    without = {
        path.name
        for path in Path(settings.ASSETS_DIR, "templates").rglob("*.html")
        for form in re.findall(r'<form[^>]*method="post".*?</form>', path.read_text(), re.S)
        if "{% csrf_token %}" not in with_includes(form)
    }
    # It only ever switches something off.
    assert without == {"unsubscribe.html"}


@pytest.mark.parametrize(("method", "hears_of_it"), [("POST", False), ("GET", True)])
async def test_a_post_is_not_told_that_its_client_has_left(method, hears_of_it):
    events = asyncio.Queue()
    for event in ({"type": "http.request"}, {"type": "http.disconnect"}):
        events.put_nowait(event)

    async def application(scope, receive, send):
        await receive()
        listener = asyncio.create_task(receive())
        await asyncio.sleep(0)
        assert listener.done() == hears_of_it
        listener.cancel()

    await repeats.seeing_posts_through(application)({"method": method}, events.get, None)


def test_a_form_that_was_refused_can_soon_be_sent_again(browser, ada, monkeypatch):
    monkeypatch.setattr(repeats, "REFUSAL_KEPT_SECONDS", 0)
    game = open_lobby(ada)
    form, start = form_on(browser, f"/lobbies/{game.pk}/"), f"/lobbies/{game.pk}/start/"
    browser.post(start, form, follow=True)
    lobby.join(game.pk, UserFactory(), invite=game.invite)
    assert not Game.objects.get().started
    browser.post(start, form)
    assert Game.objects.get().started


def test_a_sign_up_form_from_before_signing_in_leads_on(browser):
    page = "/accounts/signup/?next=/rules/"
    earlier = form_on(browser, page, **NEWCOMER)
    browser.post(page, form_on(browser, page, **NEWCOMER))
    assert browser.post(page, earlier, follow=True).redirect_chain[-1] == ("/rules/", 302)
    assert browser.post("/accounts/logout/", earlier).status_code == 403


def test_a_warning_beside_a_success_does_not_make_it_a_refusal(browser, settings, monkeypatch):
    monkeypatch.setattr(repeats, "REFUSAL_KEPT_SECONDS", 0)
    monkeypatch.setattr("accounts.mail.ask_to_verify", lambda *arguments: False)
    settings.MAIL_ENABLED = True
    form = form_on(browser, "/accounts/signup/", email="ada@example.org", **NEWCOMER)
    as_it_is_now(browser).post("/accounts/signup/", form)
    browser.post("/accounts/signup/", form)
    assert get_user(browser) == User.objects.get()

    wrong, right = (form_on(browser, "/", ruleset=name) for name in ("chess", "survive"))
    for form in (wrong, right, right):
        browser.post("/play-now/", form)
    assert Game.objects.count() == 1
