"""A rematch keeps its seats for the same people."""

from importlib import import_module

import pytest
from django.apps import apps
from pytest_django.asserts import assertContains, assertNotContains

from games.blocks import services as blocks
from games.core import game_lists
from games.core.refusals import Refused
from games.invitations import rematches
from games.invitations import services as invitations
from games.lobby import services as lobby
from games.lobby.admission import kept_for
from tests.accounts.factories import UserFactory
from tests.engine.records import ROOT
from tests.invitations.test_invitations import finished
from tests.lobbies import table_setup
from tests.pages import browser_of, url

pytestmark = pytest.mark.django_db


@pytest.fixture
def ada():
    return UserFactory(username="ada")


@pytest.fixture
def bo():
    return UserFactory(username="bo")


@pytest.fixture
def game(ada, bo):
    return finished(ada, bo, is_public=True)


@pytest.fixture
def sequel(game, ada):
    return rematches.rematch(game.pk, ada)


def test_nobody_and_nothing_else_takes_a_kept_seat(sequel, ada, bo):
    stranger = UserFactory()
    for attempt in [
        lambda: lobby.join(sequel.pk, stranger, invite=sequel.invite),
        lambda: invitations.invite_named(sequel.pk, ada, stranger.username),
        lambda: lobby.add_bot(sequel.pk, ada, "easy"),
        lambda: lobby.edit(sequel.pk, ada, table_setup(is_shared=True)),
        lambda: lobby.start(sequel.pk, ada),
    ]:
        with pytest.raises(Refused, match="kept for"):
            attempt()
    assert not game_lists.open_to(stranger)
    assertNotContains(browser_of(stranger).get(url("lobby", sequel)), "Take a seat")
    assertContains(browser_of(bo).get(url("lobby", sequel)), "Take a seat")
    lobby.join(sequel.pk, bo)
    assert (kept_for(sequel), lobby.obstacle(sequel)) == ([], None)


@pytest.mark.parametrize("how", ["declined", "freed", "blocked"])
def test_a_seat_that_is_given_up_is_anyones(sequel, ada, bo, how):
    {
        "declined": lambda: invitations.decline(sequel.pk, bo),
        "freed": lambda: invitations.withdraw(sequel.pk, ada, bo.pk),
        "blocked": lambda: blocks.block(bo, ada),
    }[how]()
    stranger = UserFactory()
    assert list(game_lists.open_to(stranger)) == [sequel]
    lobby.join(sequel.pk, stranger)
    assert sequel.seats.count() == 2


def test_the_board_offers_it_with_the_commitment_and_says_nothing_if_nothing_changed(game, ada, bo):
    client, path = browser_of(bo), url("rematch_offer", game)
    shown = {"shown": client.get(path).context["prospect"].key}
    assert client.get(path, shown).status_code == 204
    sequel = rematches.rematch(game.pk, ada)
    for words in ("<bdi>ada</bdi> wants a rematch.", "Accept", "Decline", sequel.commitment):
        assertContains(client.get(path, shown), words)
    lobby.cancel(sequel.pk, ada)
    assertNotContains(client.get(path, shown), sequel.commitment)


def test_the_rematch_button_agrees_only_to_the_last_games_terms(game, sequel, ada, bo):
    lobby.edit(sequel.pk, ada, table_setup(size=2, is_rated=True))
    page = browser_of(bo).post(url("rematch", game), follow=True)
    assertContains(page, "wants a rematch, on other terms")
    assert not sequel.seats.filter(user=bo).exists()


def test_a_rematch_that_was_open_before_seats_were_kept_keeps_them(sequel, ada, bo):
    sequel.invitations.update(holds_seat=False)
    sequel.invitations.create(user=ada, by=bo)
    [path] = ROOT.glob("games/migrations/*_terms_and_kept_seats.py")
    import_module(f"games.migrations.{path.stem}").keep_seats_in_open_rematches(apps, None)
    assert (kept_for(sequel), sequel.invitations.count()) == ([bo], 1)
