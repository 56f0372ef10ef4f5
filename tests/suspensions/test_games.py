"""A suspension does to each game what its form said that it would."""

from importlib import import_module

import pytest
from django.apps import apps

from games.clocks import seating
from games.clocks import suspensions as running_games
from games.core.models import Status
from games.core.schedules import STEPS_AT_A_TIME
from games.inbox.models import Kind
from games.invitations import services as invitations
from games.suspensions import outlook, withdrawal
from tests.accounts.factories import UserFactory
from tests.desk.conftest import moderator  # noqa: F401
from tests.desk.pages import url
from tests.lobbies import open_lobby
from tests.tables import start_game

pytestmark = pytest.mark.usefixtures("moderator")


@pytest.fixture
def ada(db):
    return UserFactory(username="Ada")


@pytest.fixture
def bo(db):
    return UserFactory(username="Bo")


def work():
    for job in (running_games, withdrawal):
        for _round in range(3):
            for pk, due in job.SCHEDULE.upcoming(10):
                job.carry_on(job.SCHEDULE.claim(pk, due))
        assert not job.SCHEDULE.upcoming(1)


def confirm(client, deed, user):
    assert client.post(url(f"auditentry_{deed}", user.pk), {"reason": "Spam"}).status_code == 302


def test_the_form_foretells_what_happens_to_each_game(client, ada, bo):
    shared, alone = start_game(users=[ada, bo]), start_game(users=[ada, "easy"])
    hosted, empty, joined = open_lobby(ada, [bo]), open_lobby(ada), open_lobby(bo, [ada])
    invitations.invite_named((asked := open_lobby(bo)).pk, bo, "Ada")
    invitations.invite_named(joined.pk, ada, (cy := UserFactory()).username)
    page = client.get(url("auditentry_suspend", ada.pk))
    assert "will read it" in page.text
    assert dict(page.context["outlook"].fates) == {
        shared: outlook.STAND_IN,
        alone: outlook.NOBODY_WAITS,
        hosted: outlook.HANDS_OVER,
        empty: outlook.CANCELS,
        joined: outlook.LEAVES,
        asked: outlook.UNINVITED,
    }

    confirm(client, "suspend", ada)
    work()
    assert {seat.game: bool(seat.bot) for seat in ada.seats.all()} == {shared: True, alone: False}
    for game in (hosted, empty):
        game.refresh_from_db()
    assert (hosted.host, empty.status) == (bo, Status.CANCELLED)
    assert not invitations.waiting_for(ada)
    assert not invitations.waiting_for(cy)
    assert cy.news.filter(kind=Kind.INVITATION_WITHDRAWN).exists()
    assert bo.news.get(kind=Kind.BOT_IN_A_SEAT).reason == ""

    confirm(client, "reinstate", ada)
    seating.take_back(shared.pk, ada)
    assert not ada.seats.get(game=shared).bot


def test_any_number_of_lobbies_is_left(client, ada):
    for _ in range(STEPS_AT_A_TIME + 1):
        open_lobby(ada)
    confirm(client, "suspend", ada)
    work()
    assert not ada.seats.exists()


def test_a_reinstatement_that_comes_first_keeps_their_lobbies(client, ada, bo):
    open_lobby(bo, [ada])
    confirm(client, "suspend", ada)
    claim = withdrawal.SCHEDULE.take(ada.pk)
    confirm(client, "reinstate", ada)
    withdrawal.carry_on(claim)
    assert ada.seats.exists()


def test_an_upgrade_frees_the_tables_of_whoever_was_suspended_before_it(ada, bo):
    game, hosted = start_game(users=[ada, bo]), open_lobby(ada, [bo])
    ada.is_active = False
    ada.save()
    import_module("games.migrations.0022_earlier_suspensions").follow_up(apps, None)
    work()
    hosted.refresh_from_db()
    assert [bool(seat.bot) for seat in game.seats.order_by("number")] == [True, False]
    assert hosted.host == bo
