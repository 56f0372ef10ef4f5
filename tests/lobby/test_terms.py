"""Nobody plays on terms that they did not agree to, and whoever is removed stays out."""

import re

import pytest
from pytest_django.asserts import assertContains, assertNotContains

from games.core import game_lists
from games.core.models import Game, Status
from games.core.refusals import Refused
from games.engine import rulesets
from games.invitations import services as invitations
from games.lobby import services as lobby
from games.lobby import terms
from tests.accounts.factories import UserFactory
from tests.lobbies import open_lobby, table_setup
from tests.pages import HTMX, browser_of, url

pytestmark = pytest.mark.django_db
SLOW = {"pace": "days", "days": 7}


@pytest.fixture
def bo():
    return UserFactory(username="bo")


def edit(game, **changed):
    lobby.edit(game.pk, game.host, table_setup(**SLOW | changed))
    game.refresh_from_db()


def shown_on(page):
    return {"terms": re.search(r'name="terms" value="(\w+)"', page.text)[1]}


def test_a_slow_survive_table_cannot_start_as_a_quick_rated_escape_until_all_agree(bo):
    game, client = open_lobby(others=[bo], **SLOW), browser_of(bo)
    edit(game, ruleset="escape", pace="live", minutes=5, is_rated=True)
    with pytest.raises(Refused, match="agreed to by bo"):
        lobby.start(game.pk, game.host)
    for page in (client.get("/"), client.get(url("lobby", game))):
        for words in ("Escape", "Live, 5 min", "(before: 7 days a turn)", "(before: No)"):
            assertContains(page, words)
    assertContains(browser_of(game.host).get(url("lobby", game)), "Has yet to agree")
    client.post(url("agree_to_terms", game), shown_on(page))
    lobby.start(game.pk, game.host)
    assert Game.objects.get().status == Status.RUNNING


@pytest.mark.parametrize(
    ("changed", "kinds"),
    [
        ({"ruleset": "escape"}, ["asked_again"]),
        ({"options": ("open_values",)}, ["asked_again"]),
        ({"days": 6}, ["asked_again"]),
        ({"pace": "none"}, ["asked_again"]),
        ({"is_rated": True}, ["asked_again"]),
        ({"name": "Monday"}, ["terms_changed"]),
        ({"size": 3}, ["terms_changed"]),
        ({"on_timeout": "seat"}, ["asked_again"]),
        ({"minutes": 5}, []),
        ({}, []),
    ],
)
def test_only_the_game_its_pace_and_its_rating_are_asked_about(bo, changed, kinds):
    game = open_lobby(others=[bo], **SLOW)
    edit(game, **changed)
    assert [news.kind for news in bo.news.all()] == kinds
    assert terms.asked(game).exists() == (kinds == ["asked_again"])


def test_a_small_change_leaves_the_question_open_and_changing_back_ends_it(bo):
    game = open_lobby(others=[bo], **SLOW)
    edit(game, days=1)
    edit(game, days=1, size=3)
    assert [seat.user for seat in terms.asked(game)] == [bo]
    edit(game)
    assert lobby.obstacle(game) is None
    assertNotContains(browser_of(bo).get(url("lobby", game)), "terms have changed")


def test_whoever_inherits_a_lobby_must_still_agree(bo):
    game = open_lobby(others=[bo, UserFactory()], **SLOW)
    edit(game, days=1)
    lobby.leave(game.pk, game.host)
    assertContains(browser_of(bo).get(url("lobby", game)), "Agree and stay")
    with pytest.raises(Refused, match="agreed to by bo and"):
        lobby.start(game.pk, bo)


def test_agreeing_from_an_older_page_agrees_to_nothing(bo):
    game, client = open_lobby(others=[bo], **SLOW), browser_of(bo)
    edit(game, days=6)
    older = shown_on(client.get(url("lobby", game), headers=HTMX))
    edit(game, days=1)
    for fields in (older, {}):
        late = client.post(url("agree_to_terms", game), fields, follow=True)
        assertContains(late, "changed the terms meanwhile")
    assert terms.asked(game).exists()


@pytest.mark.parametrize("action", ["join", "accept_invitation"])
def test_sitting_down_from_an_older_page_takes_no_seat(bo, action):
    game, client = open_lobby(**SLOW), browser_of(bo)
    invitations.invite_named(game.pk, game.host, "bo")
    older = shown_on(client.get(url("lobby", game) if action == "join" else "/"))
    edit(game, is_rated=True)
    page = client.post(url(action, game), older, follow=True)
    assertContains(page, "changed the terms meanwhile")
    assert not bo.seats.exists()
    assertContains(client.post(url(action, game), shown_on(page), follow=True), "You have a seat")


def test_whoever_is_invited_reads_all_the_terms_but_not_the_link(bo):
    game = open_lobby(on_timeout="seat", options=("open_values",), **SLOW)
    invitations.invite_named(game.pk, game.host, "bo")
    page = browser_of(bo).get(url("lobby", game))
    for words in ("7 days a turn", "takes the seat the second time", "Take a seat", "Decline"):
        assertContains(page, words)
    assertNotContains(page, game.invite)


@pytest.mark.parametrize("is_public", [False, True])
def test_whoever_is_removed_stays_out_until_the_host_invites_them(bo, is_public):
    game = open_lobby(others=[bo, cy := UserFactory()], is_public=is_public)
    lobby.remove(game.pk, game.host, bo.seats.get().pk)

    def assert_shut_out():
        assert not game_lists.open_to(bo)
        assert game_lists.open_to(UserFactory()).exists() == is_public
        with pytest.raises(Refused, match="You were removed"):
            lobby.join(game.pk, bo, invite=game.invite)
        assertContains(browser_of(bo).get(url("invite", game)), "The host has removed you")

    assert_shut_out()
    with pytest.raises(Refused, match="only the host"):
        invitations.invite_named(game.pk, cy, "bo")
    invitations.invite_named(game.pk, game.host, "bo")
    invitations.withdraw(game.pk, game.host, bo.pk)
    assert_shut_out()
    invitations.invite_named(game.pk, game.host, "bo")
    invitations.accept(game.pk, bo)
    lobby.leave(game.pk, bo)
    lobby.join(game.pk, bo, invite=game.invite)
    assert bo.seats.exists()


def test_a_lobby_from_before_the_rules_were_corrected_starts_with_the_newest(bo):
    game = open_lobby(others=[bo])
    Game.objects.update(rules_version=1)
    lobby.start(game.pk, game.host)
    assert Game.objects.get().rules_version == rulesets.named("survive").version
