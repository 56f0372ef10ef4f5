from functools import partial

import pytest
import time_machine
from pytest_django.asserts import assertContains, assertNotContains

from accounts import guests
from games.blocks import services as blocks
from games.clocks import halts
from games.core import play
from games.core.models import Actor, Game, Status
from games.invitations import rematches
from games.invitations import services as invitations
from games.invitations.models import Invitation
from games.lobby import services as lobby
from games.notices.models import Destination
from games.play_now import services as quick_start
from tests.accounts.factories import UserFactory
from tests.lobbies import open_lobby
from tests.pages import browser_of
from tests.races import at_once
from tests.tables import start_game

pytestmark = pytest.mark.django_db


def post(user, path, **form):
    return browser_of(user).post(path, form, follow=True)


def home(user):
    return browser_of(user).get("/")


def invite(game, name, by=None):
    return post(by or game.host, f"/lobbies/{game.pk}/invitations/", name=name)


@pytest.fixture
def bo():
    return UserFactory(username="Bo")


def test_an_invitation_is_noticed_shown_and_seats_whoever_accepts(bo):
    Destination.objects.create(user=bo, transport="slack", url="https://hooks.example/1")
    game = open_lobby(name="<b>Friday")
    assertContains(invite(game, " bo "), "Withdraw the invitation to Bo")
    assert [notice.kind for notice in bo.notices.all()] == ["invited"]
    assertContains(home(bo), "invites you to <strong><bdi>&lt;b&gt;Friday")
    post(bo, f"/lobbies/{game.pk}/accept/", seed="a" * 32)
    assert game.seats.get(user=bo).seed == "a" * 32
    assertNotContains(home(bo), "invites you")


def test_someone_who_declined_is_not_asked_again(bo):
    game = open_lobby()
    invite(game, "Bo")
    assertNotContains(post(bo, f"/lobbies/{game.pk}/decline/"), "invites you")
    post(game.host, f"/lobbies/{game.pk}/invitations/{bo.pk}/withdraw/")
    page = invite(game, "Bo")
    assertContains(page, "already been invited")
    assertContains(page, "Declined")


def test_a_withdrawn_invitation_opens_no_door(bo):
    game = open_lobby()
    invite(game, "Bo")
    post(game.host, f"/lobbies/{game.pk}/invitations/{bo.pk}/withdraw/")
    assertContains(post(bo, f"/lobbies/{game.pk}/accept/"), "has been withdrawn")
    assert game.seats.count() == 1


def test_accepting_too_late_says_so(bo):
    game = open_lobby(size=2)
    invite(game, "Bo")
    lobby.add_bot(game.pk, game.host, "easy")
    assertContains(post(bo, f"/lobbies/{game.pk}/accept/"), "last seat has been taken")
    lobby.cancel(game.pk, game.host)
    assertNotContains(home(bo), "invites you")


def test_a_block_hides_an_invitation_and_refuses_the_next(bo):
    game = open_lobby()
    invite(game, "Bo")
    blocks.block(bo, game.host)
    assertNotContains(home(bo), "invites you")
    assertContains(invite(open_lobby(game.host), "Bo"), "Bo cannot be invited")


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("Cy", "Nobody who can still be invited"),
        ("x" * 999, "at most 24"),
        ("a\0", "Null characters"),
        ("", "Tick somebody, or give a name"),
    ],
)
def test_a_bad_name_is_explained(name, reason):
    assertContains(invite(open_lobby(), name), reason)


def test_only_the_seated_invite(bo):
    assert invite(open_lobby(is_public=True), "Bo", by=UserFactory()).status_code == 404
    assert not Invitation.objects.exists()


@time_machine.travel("2031-01-15 12:00 +0000", tick=False)
def test_invitations_are_limited_for_a_lobby_and_for_an_hour():
    game = open_lobby()
    *room_for, last = UserFactory.create_batch(invitations.MAX_TO_A_LOBBY + 1)
    for user in room_for:
        invitations.invite_named(game.pk, game.host, user.username)
    assertContains(invite(game, last.username), "12 invitations")
    for _ in range(17):
        invitations.TRIES.spend(game.host_id)
    assert "Too many tries. Try again in" in invite(game, last.username).text


def finished(*users, **fields):
    """All but the first have resigned."""
    game = start_game(users=users, **fields)
    for user in users[1:]:
        play.resign(game.pk, user)
    return game


def test_a_rematch_has_the_same_table_and_bots_and_invites_the_others(bo):
    ada = UserFactory()
    settings = {"ruleset": "escape", "options": ["short_game"], "pace": "days", "days": 5}
    game = finished("hard", ada, bo, **settings)
    post(bo, f"/games/{game.pk}/rematch/")
    sequel = Game.objects.get(status=Status.LOBBY)
    assert {name: getattr(sequel, name) for name in settings} == settings
    assert [seat.name for seat in sequel.seats.all()] == ["Bo", "Hard bot"]
    assert sequel.secret != game.secret
    assertContains(home(ada), "wants a rematch")
    post(ada, f"/games/{game.pk}/rematch/")
    assert sequel.seats.count() == sequel.size == 3


def test_a_rematch_is_no_way_back_for_someone_removed_until_it_is_cancelled(bo):
    ada = UserFactory()
    game = finished(ada, bo)
    sequel = rematches.rematch(game.pk, ada)
    rematches.rematch(game.pk, bo)
    lobby.remove(sequel.pk, ada, sequel.seats.get(user=bo).pk)
    assertContains(post(bo, f"/games/{game.pk}/rematch/"), "Ask its host")
    lobby.cancel(sequel.pk, ada)
    assert rematches.rematch(game.pk, bo).host == bo


def test_a_rematch_leaves_out_someone_blocked(bo):
    ada = UserFactory()
    game = finished(ada, bo)
    blocks.block(bo, ada)
    assert not rematches.rematch(game.pk, ada).invitations.exists()


@pytest.mark.parametrize("make_user", [UserFactory, guests.create])
def test_a_rematch_against_bots_starts_at_once(make_user):
    user = make_user()
    game = quick_start.play_now(user, "survive")
    assertContains(post(user, f"/games/{game.pk}/rematch/"), "not over yet")
    halts.void(game.pk, Actor.ADMIN)
    sequel = rematches.rematch(game.pk, user)
    assert (sequel.status, sequel.options) == (Status.RUNNING, game.options)
    assert rematches.rematch(game.pk, user) == sequel != game


def test_only_its_players_call_a_rematch(bo):
    game = finished(*UserFactory.create_batch(2), is_public=True)
    assert post(bo, f"/games/{game.pk}/rematch/").status_code == 404


@pytest.mark.django_db(transaction=True)
def test_all_pressing_at_once_makes_one_lobby():
    users = UserFactory.create_batch(4)
    game = finished(*users)
    [sequel] = set(at_once(*[partial(rematches.rematch, game.pk, user) for user in users]))
    assert (Game.objects.count(), sequel.seats.count()) == (2, 4)
