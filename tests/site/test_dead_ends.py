"""Whoever could once see a thing gets the truth and a way on. Strangers learn nothing."""

import re

import pytest
from django.test import Client
from pytest_django.asserts import assertContains, assertNotContains

from games.core.models import Game
from games.invitations import services as invitations
from games.lobby import services as lobby
from tests.accounts.factories import PASSWORD, UserFactory
from tests.lobbies import open_lobby
from tests.pages import browser_of, url

pytestmark = pytest.mark.django_db
FROM_A_PAGE = {"Origin": "http://testserver", "Referer": "http://testserver/lobbies/new/"}
FORM = {"name": "<Friday>", "ruleset": "survive", "survive-size": "4"}
PASTS = {
    "You were invited": lambda game, bo: None,
    "You declined": lambda game, bo: invitations.decline(game.pk, bo),
    "no longer invited": lambda game, bo: invitations.withdraw(game.pk, game.host, bo.pk),
    "You gave up": lambda game, bo: (lobby.join(game.pk, bo), lobby.leave(game.pk, bo)),
    "You were removed": lambda game, bo: (
        lobby.join(game.pk, bo),
        lobby.remove(game.pk, game.host, bo.seats.get().pk),
    ),
}


@pytest.fixture
def bo():
    return UserFactory(username="bo")


@pytest.mark.parametrize("past", PASTS)
@pytest.mark.parametrize(
    ("close", "truth"), [(lobby.start, "started"), (lobby.cancel, "cancelled")]
)
def test_every_way_back_to_a_closed_lobby_says_what_happened(bo, past, close, truth):
    game, client = open_lobby(others=[UserFactory()]), browser_of(bo)
    invitations.invite_named(game.pk, game.host, "bo")
    PASTS[past](game, bo)
    close(game.pk, game.host)
    pages = [client.get(url(name, game), follow=True) for name in ("lobby", "table", "invite")]
    buttons = ("accept_invitation", "decline_invitation", "join", "leave", "agree_to_terms")
    pages += [client.post(url(name, game), follow=True) for name in buttons]
    for page in pages:
        assertContains(page, past)
        assertContains(page, truth)
        assertNotContains(page, "Watch this one")


def test_a_public_lobby_that_started_says_so_to_whoever_had_it_open(bo):
    game = open_lobby(others=[UserFactory()], is_public=True)
    lobby.start(game.pk, game.host)
    assertContains(browser_of(bo).get(url("lobby", game)), "already started")


def test_a_used_invitation_leads_to_the_seat(bo):
    game, client = open_lobby(), browser_of(bo)
    invitations.invite_named(game.pk, game.host, "bo")
    invitations.accept(game.pk, bo)
    assertContains(client.post(url("decline_invitation", game), follow=True), "a seat already")
    assert client.get(url("table", game)).url == url("lobby", game)
    lobby.start(game.pk, game.host)
    page = client.post(url("accept_invitation", game), follow=True)
    assert page.redirect_chain[-1][0] == url("table", game)


@pytest.mark.parametrize("name", ["lobby", "table", "replay", "edit"])
def test_a_stranger_cannot_tell_a_private_game_from_none(bo, name):
    game, client = open_lobby(others=[UserFactory()]), browser_of(bo)
    lobby.start(game.pk, game.host)
    pages = [client.get(url(name, each)) for each in (game, Game(pk=game.pk + 1))]
    assert {page.status_code for page in pages} == {404}
    assert len({re.search("<main.*</main>", page.text, re.DOTALL)[0] for page in pages}) == 1


def stale_form(user):
    """Its page was opened, and then the browser signed in."""
    client = Client(enforce_csrf_checks=True)
    token = {"csrfmiddlewaretoken": str(client.get("/accounts/login/").context["csrf_token"])}
    client.post("/accounts/login/", token | {"login": user.username, "password": PASSWORD})
    return client, token


def test_a_form_made_stale_by_signing_in_says_why_and_can_be_sent_again(bo):
    client, token = stale_form(bo)
    page = client.post("/lobbies/new/", FORM | token, headers=FROM_A_PAGE)
    assertContains(page, "signed in as <bdi>bo", status_code=403)
    assertContains(page, "readonly>&lt;Friday&gt;", status_code=403)
    assert not Game.objects.exists()
    fresh = {"csrfmiddlewaretoken": str(page.context["csrf_token"])}
    client.post("/lobbies/new/", dict(page.context["fields"]) | fresh, headers=FROM_A_PAGE)
    assert Game.objects.get().name == "<Friday>"


@pytest.mark.parametrize("headers", [{}, {"Origin": "http://elsewhere.example"}])
def test_a_form_that_may_be_another_sites_is_not_offered_again(bo, headers):
    client, token = stale_form(bo)
    page = client.post("/lobbies/new/", FORM | token, headers=headers)
    assertNotContains(page, "Friday", status_code=403)


def test_a_password_is_never_put_back_into_a_page(bo):
    client, token = stale_form(bo)
    page = client.post("/accounts/password/", token | {"password1": "hush"}, headers=FROM_A_PAGE)
    assertNotContains(page, "hush", status_code=403)


@pytest.mark.parametrize("path", ["/lobbies/new/", "/lobbies/7/invitations/", "/games/7/resign/"])
def test_a_form_sent_after_its_session_ended_keeps_the_text_and_leads_back(client, path):
    page = client.post(path, FORM, headers=FROM_A_PAGE)
    assertContains(page, "You have been signed out", status_code=403)
    assertContains(page, "readonly>&lt;Friday&gt;", status_code=403)
    assert page.context["sign_in"].endswith("%2Flobbies%2Fnew%2F")


def test_the_sign_in_page_says_why_it_is_shown(client):
    assertContains(client.get("/games/7/", follow=True), "taken back to where you were")
    assertNotContains(client.get("/accounts/login/"), "taken back")


@pytest.mark.parametrize(
    ("path", "status", "truth"),
    [
        ("/games/7/resign/", 405, "belongs to a button"),
        ("/players/99999/", 404, "may have deleted their account"),
        ("/unsubscribe/old/", 404, "Choose which notices"),
    ],
)
def test_an_old_address_says_what_it_was(bo, path, status, truth):
    assertContains(browser_of(bo).get(path), truth, status_code=status)
