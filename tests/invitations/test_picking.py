import pytest
from pytest_django.asserts import assertContains, assertNotContains

from games.blocks import services as blocks
from games.invitations import people
from tests.accounts.factories import UserFactory
from tests.lobbies import open_lobby
from tests.pages import browser_of, url
from tests.tables import start_game

pytestmark = pytest.mark.django_db


def invited(game):
    return {invitation.user for invitation in game.invitations.all()}


def test_those_i_have_played_with_are_offered_latest_first_without_the_blocked_or_seated():
    ada, bo, cy, di, ed = UserFactory.create_batch(5)
    for other in (bo, cy, di, ed, bo):
        start_game(users=[ada, other])
    start_game()
    blocks.block(di, ada)
    assert people.played_with(ada, 9, open_lobby(ada, [ed])) == [bo, cy]


def test_several_are_invited_at_once_and_one_refusal_does_not_stop_the_rest():
    game, (bo, cy, di) = open_lobby(), UserFactory.create_batch(3)
    blocks.block(bo, game.host)
    sent = {"people": [bo.pk, cy.pk, "x", "9" * 30], "name": di.username}
    page = browser_of(game.host).post(url("invite_by_name", game), sent, follow=True)
    assertContains(page, "cannot be invited")
    assertContains(page, "have been invited")
    assert invited(game) == {cy, di}


def test_part_of_a_name_leads_to_those_who_match_and_keeps_the_ticks():
    game, bo = open_lobby(), UserFactory(username="bo")
    zoe, shunned = UserFactory(username="Zoë"), UserFactory(username="Zoey")
    UserFactory(username="Zoe (guest)", is_guest=True)
    blocks.block(game.host, shunned)
    host = browser_of(game.host)
    page = host.post(url("invite_by_name", game), {"name": "ZO", "people": bo.pk}, follow=True)
    assert (page.context["offered"], page.context["ticked"]) == ([bo, zoe], [bo])
    assertNotContains(page, "Zoey")
    assert not invited(game)
    host.post(url("invite_by_name", game), {"name": "ZO", "people": [bo.pk, zoe.pk], "picked": ""})
    assert invited(game) == {bo, zoe}
