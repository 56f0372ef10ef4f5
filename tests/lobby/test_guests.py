"""Sitting down by a link with just a name, and all that follows from guests meeting people."""

from datetime import timedelta

import pytest
from django.test import Client
from pytest_django.asserts import assertContains, assertNotContains

from accounts import guests
from accounts.allowances import Allowance
from accounts.models import SignUpPolicy, User
from games.blocks import services as blocks
from games.chat import services as chat
from games.core import play
from games.core.models import Game, Status
from games.core.refusals import Refused
from games.invitations import rematches
from games.invitations import services as invitations
from games.lobby import services as lobby
from games.moderation import reports
from games.privacy import departure
from games.privacy import guests as expiry
from tests.accounts.factories import PASSWORD, UserFactory
from tests.clocks.passing import pass_uptime, work_off
from tests.lobbies import open_lobby, table_setup
from tests.pages import browser_of, url

pytestmark = pytest.mark.django_db
ACCOUNT = {"username": "Gran", "password1": PASSWORD, "password2": PASSWORD}
ADA = {"login": "ada", "password": PASSWORD}


@pytest.fixture
def ada():
    return UserFactory(username="ada")


@pytest.fixture
def game(ada):
    return open_lobby(ada, allows_guests=True)


def sit(client, game, name="Gran", **more):
    return client.post(url("invite", game), {"name": name, **more}, follow=True)


@pytest.fixture
def gran(client, game):
    sit(client, game)
    return User.objects.get(is_guest=True)


def seated(game):
    return [seat.name for seat in game.seats.order_by("pk")]


def test_a_name_is_enough_and_the_link_leads_back_to_the_board(client, game, ada):
    assertContains(client.get(url("invite", game)), "Your name")
    assert User.objects.get() == ada
    assertContains(sit(client, game, time_zone="Asia/Tokyo"), "You have a seat")
    sit(client, game)
    assert seated(game) == ["ada", "Gran (guest)"]
    assert User.objects.get(is_guest=True).time_zone == "Asia/Tokyo"
    lobby.start(game.pk, ada)
    assert client.get(url("invite", game)).url == url("table", game)


@pytest.mark.parametrize("terms", [{}, {"allows_guests": True, "is_rated": True}])
def test_the_host_or_a_rating_keeps_guests_out(client, terms):
    game = open_lobby(**terms)
    assertNotContains(client.get(url("invite", game)), "Your name")
    assertContains(sit(client, game), "You need an account")
    assert not User.objects.filter(is_guest=True).exists()


@pytest.mark.parametrize(("admission", "seats"), [("invited", 2), ("closed", 1)])
def test_a_closed_site_has_no_new_guests(client, game, admission, seats):
    SignUpPolicy.objects.create(admission=admission)
    sit(client, game)
    assert game.seats.count() == User.objects.count() == seats


def test_a_public_lobby_takes_no_guest_who_lacks_its_link():
    game = open_lobby(is_public=True, allows_guests=True)
    with pytest.raises(Refused, match="You need an account"):
        lobby.join(game.pk, guests.create())


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("", "required"),
        ("G" * 17, "at most 16"),
        ("\u0430da", "has that name already"),
        ("Tide (hard bot)", "kept for bots"),
        ("Gr\0an", "control or invisible"),
    ],
)
def test_a_bad_name_says_why_and_leaves_no_guest(client, game, ada, name, reason):
    assertContains(sit(client, game, name), reason)
    assert User.objects.get() == ada


def test_a_name_can_be_used_at_many_tables_but_once_at_each(game, gran):
    assertContains(sit(Client(), game, "GRAN"), "has that name already")
    tables = [open_lobby(allows_guests=True) for _ in range(5)]
    for table in tables:
        sit(Client(), table)
    named = [table.seats.last().user for table in tables]
    assert named[0].username == "Gran (guest 2)"
    assert {guests.given_name(guest) for guest in named} == {"Gran"}


def test_a_guest_from_play_now_takes_a_name_and_keeps_their_games(client, game):
    client.post("/play-now/", {"ruleset": "survive"})
    sit(client, game)
    assert User.objects.get(username="Gran (guest)").seats.count() == 2


def test_one_link_cannot_make_guests_without_end(game, monkeypatch):
    monkeypatch.setattr("games.lobby.guest_seats.ARRIVALS", Allowance("few", 1, 3600))
    sit(Client(), game)
    assertContains(sit(Client(), game, "Tim"), "Too many tries", status_code=429)
    assert game.seats.count() == 2


def test_a_removed_guest_stays_out_even_with_an_account_until_invited(client, game, gran, ada):
    lobby.remove(game.pk, ada, gran.seats.get().pk)
    assertContains(sit(client, game, "Nan"), "The host has removed you")
    client.post("/accounts/signup/", ACCOUNT)
    client.post(url("join", game), {"invite": game.invite})
    assert seated(game) == ["ada"]


def test_the_host_can_ask_a_removed_guest_back_but_strangers_cannot_find_one(
    client, game, gran, ada
):
    lobby.remove(game.pk, ada, gran.seats.get().pk)
    elsewhere = open_lobby(allows_guests=True)
    with pytest.raises(Refused, match="cannot be invited"):
        invitations.invite_named(elsewhere.pk, elsewhere.host, gran.username)
    invitations.invite_named(game.pk, ada, gran.username)
    client.post(url("join", game))
    assert seated(game) == ["ada", "Gran (guest)"]


def test_a_table_with_a_guest_cannot_become_rated(game, gran, ada):
    with pytest.raises(Refused, match="has no account"):
        lobby.edit(game.pk, ada, table_setup(is_rated=True))


def test_a_guest_never_hosts(game, gran, ada):
    lobby.join(game.pk, bo := UserFactory(), invite=game.invite)
    lobby.leave(game.pk, ada)
    assert Game.objects.get().host == bo
    lobby.leave(game.pk, bo)
    assert Game.objects.get().status == Status.CANCELLED
    assert gran.news.filter(kind="cancelled").exists()


def test_a_guest_is_asked_to_a_rematch_but_opens_none(client, game, gran, ada):
    lobby.start(game.pk, ada)
    play.resign(game.pk, ada)
    assertContains(client.get(url("table", game)), "If the others offer a rematch")
    with pytest.raises(Refused, match="with an account"):
        rematches.rematch(game.pk, gran)
    sequel = rematches.rematch(game.pk, ada)
    assert rematches.rematch(game.pk, gran) == sequel
    assert seated(sequel) == ["ada", "Gran (guest)"]


def test_signing_up_keeps_everything_even_where_it_needs_an_invitation(client, game, gran, ada):
    SignUpPolicy.objects.create(admission="invited")
    lobby.start(game.pk, ada)
    chat.say(game, gran, "Mind the whale.")
    report = reports.file(ada, reports.subject(ada, "user", gran.pk), "Too good.")
    invitations.invite_named(open_lobby(ada).pk, ada, gran.username)
    blocks.block(bo := UserFactory(), gran)
    assertContains(client.get("/accounts/signup/"), 'value="Gran"')
    client.post("/accounts/signup/", ACCOUNT)
    account = User.objects.get(username="Gran")
    report.refresh_from_db()
    assert seated(game) == ["ada", "Gran"]
    assert game.chat.get().user == report.person == account
    assert invitations.waiting_for(account).count() == 1
    assert blocks.between(bo, account)


def test_signing_in_at_the_same_lobby_frees_the_guests_seat(client, game, gran):
    client.post("/accounts/login/", ADA)
    assert seated(game) == ["ada"]


def test_signing_in_is_refused_where_it_would_cost_the_guest_a_game(client, game, gran, ada):
    lobby.start(game.pk, ada)
    assertContains(client.post("/accounts/login/", ADA), "would lose that seat")
    assert client.get("/").context["user"] == gran
    play.resign(game.pk, gran)
    client.post("/accounts/login/", ADA)
    assert client.get("/").context["user"] == ada


def test_a_blocked_account_does_not_get_in_by_way_of_a_guest(client, game, gran, ada):
    blocks.block(ada, UserFactory(username="bo"))
    client.post("/accounts/login/", ADA | {"login": "bo"})
    assert seated(game) == ["ada"]


def test_a_guest_who_waits_in_a_lobby_is_kept_and_so_is_their_session(
    traveller, client, game, gran
):
    for _visit in range(3):
        pass_uptime(traveller, days=200)
        work_off(expiry.SCHEDULE, expiry.expire_if_idle)
        page = client.get(url("lobby", game))
        assertContains(page, "You have a seat")
        assert page.cookies["sessionid"]["max-age"] == timedelta(days=365).total_seconds()


def test_one_guests_expiry_does_not_take_a_game_from_another(traveller, game, gran, ada):
    sit(Client(), game, "Tim")
    lobby.start(game.pk, ada)
    departure.delete_account(ada, by_admin=False)
    pass_uptime(traveller, days=91)
    expiry.expire_if_idle(expiry.SCHEDULE.take(gran.pk))
    assert User.objects.get().seats.get().game == game


def test_a_guest_cannot_invite_or_search_for_members(game, gran):
    assertNotContains(browser_of(gran).get(url("lobby", game)), "Invite by name")
    assert browser_of(gran).get(url("pick_invitees", game)).status_code == 302
    with pytest.raises(Refused, match="Sign up"):
        invitations.invite_person(game.pk, gran, UserFactory())
