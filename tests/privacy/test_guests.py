from datetime import timedelta

import pytest
from django.db import IntegrityError, transaction
from django.urls import reverse
from django.utils import timezone

from accounts import guests as guest_accounts
from accounts.allowances import Allowance
from accounts.models import User
from games.blocks import services as blocks
from games.clocks import downtime, seating
from games.core import play
from games.core.models import Action, Actor, Game, Status
from games.moderation import reports
from games.orders import services as orders
from games.play_now import services as quick_start
from games.privacy import guests
from tests.accounts.factories import PASSWORD, UserFactory
from tests.clocks.passing import pass_uptime, work_off
from tests.tables import make_any_move, start_game

pytestmark = pytest.mark.django_db

WEEK = timedelta(days=7)
NEWCOMER = {"username": "ada", "password1": PASSWORD, "password2": PASSWORD}


def play_now(client, **fields):
    return client.post(reverse("games:play_now"), {"ruleset": "survive", **fields})


@pytest.fixture
def guest(client):
    """`client`, having pressed Play now."""
    play_now(client)
    return User.objects.get()


def look_at(guest, idle):
    Game.objects.update(updated=timezone.now() - idle)
    guest.refresh_from_db()
    guests.expire_if_idle(guests.SCHEDULE.claim(guest.pk, guest.guest_expires))


@pytest.mark.parametrize(("ruleset", "options"), [("survive", ["open_values"]), ("escape", [])])
def test_a_visitor_goes_straight_to_a_private_board_with_three_bots(client, ruleset, options):
    response = play_now(client, ruleset=ruleset, seed="ab" * 16)
    game, guest = Game.objects.get(), User.objects.get()
    assert response.url == reverse("games:table", args=[game.pk])
    assert (game.status, game.options, game.is_public) == (Status.RUNNING, options, False)
    assert game.seats.exclude(bot="").count() == 3
    assert game.seats.get(user=guest).seed == "ab" * 16
    assert guest.is_guest
    assert not guest.has_usable_password()
    page = client.get(response.url).text
    assert "Sign up to keep this game" in page
    assert "kept for 90 days after the last move" in page


def test_someone_who_is_signed_in_plays_as_themselves(client):
    ada = UserFactory()
    client.force_login(ada)
    play_now(client, seed="not a seed")
    assert User.objects.get() == Game.objects.get().host == ada


def test_a_link_or_an_unknown_game_makes_no_guest(client):
    assert client.get(reverse("games:play_now")).url == "/"
    assert play_now(client, ruleset="chess").url == "/"
    assert not User.objects.exists()


def test_dropping_cookies_does_not_lift_the_rate_limit(client, monkeypatch):
    monkeypatch.setattr("accounts.guests.ARRIVALS", Allowance("guests", 3, 3600))
    for _ in range(3):
        assert play_now(client).status_code == 302
        client.cookies.clear()
    assert play_now(client).status_code == 429
    assert Game.objects.count() == User.objects.count() == 3
    client.force_login(UserFactory())
    assert [play_now(client).status_code for _ in range(11)] == [302] * 10 + [429]


def test_two_guests_who_draw_one_number_get_different_names(monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda limit: 7)
    assert [guest_accounts.create().username for _ in range(2)] == ["Guest 1007", "Guest 10007"]


@pytest.mark.parametrize("name", ["Guest 1234", " gUEST  77", "guest5"])
def test_nobody_can_choose_a_guests_name(client, name):
    assert "kept for guests" in client.post("/accounts/signup/", NEWCOMER | {"username": name}).text
    client.force_login(UserFactory())
    assert "kept for guests" in client.post("/accounts/name/", {"username": name}).text


def test_signing_up_keeps_the_games(client, guest):
    play_now(client)
    board = Game.objects.first().get_absolute_url()
    assert client.post("/accounts/signup/", NEWCOMER | {"next": board}).url == board
    ada = User.objects.get()
    assert (ada.username, ada.is_guest, ada.guest_expires) == ("ada", False, None)
    assert ada.seats.count() == Game.objects.filter(host=ada).count() == 2
    assert client.get(board).status_code == 200


def test_signing_in_keeps_the_games_but_a_wrong_password_gives_nothing_away(client, guest):
    ada = UserFactory(username="ada")
    client.post("/accounts/login/", {"login": "ada", "password": "wrong"})
    assert guest.seats.count() == 1
    client.post("/accounts/login/", {"login": "ada", "password": PASSWORD})
    assert User.objects.get() == ada
    assert ada.seats.count() == 1


def test_an_account_gets_the_guests_notes_reports_and_blocks(guest):
    game, (ada, bob) = Game.objects.get(), UserFactory.create_batch(2)
    orders.set_notes(game.pk, guest, "The six is on the ship.")
    report = reports.file(guest, reports.subject(guest, "game", game.pk), "It is stuck.")
    for user, other in ((guest, ada), (guest, bob), (ada, bob), (guest, cy := UserFactory())):
        blocks.block(user, other)
    guests.hand_over(guest, ada)
    assert orders.of(game, ada).notes == "The six is on the ship."
    assert ada.reports.get() == report
    assert blocks.blocked_by(ada) == {bob.pk, cy.pk}


def test_a_game_expires_with_a_guest_who_has_lost_their_seat_in_it(guest):
    seat = guest.seats.get()
    seating.replace(seat.game_id, seat.number, None, Actor.ADMIN)
    look_at(guest, idle=WEEK)
    assert not Game.objects.exists()


def test_an_account_does_not_get_a_second_seat_at_one_table():
    ada, guest = UserFactory(), guest_accounts.create()
    game = start_game(users=[guest, ada])
    guests.hand_over(guest, ada)
    assert [seat.user for seat in game.seats.all()] == [None, ada]
    assert game.seats.first().bot, "Nobody is left who could make that seat's moves"


@pytest.mark.parametrize("page", ["name", "email", "password", "tokens"])
def test_a_guest_is_asked_to_sign_up_for_what_needs_an_account(client, guest, page):
    response = client.post(f"/accounts/{page}/", {"username": "ada", "name": "bot"})
    assert response.url.startswith("/accounts/signup/")
    assert "Sign up to keep your games" in client.get("/accounts/").text


@pytest.mark.parametrize(("has_moved", "days"), [(False, 7), (True, 90)])
def test_a_guest_is_kept_for_so_many_days_with_the_site_up(traveller, has_moved, days):
    game = start_game(users=[guest_accounts.create(), "easy"])
    if has_moved:
        make_any_move(game)
    pass_uptime(traveller, days=days - 1)
    for is_settled in (False, True):
        traveller.shift(timedelta(days=100))
        if is_settled:
            downtime.beat()
        work_off(guests.SCHEDULE, guests.expire_if_idle)
        assert User.objects.get().guest_expires == timezone.now() + timedelta(days=1)
    assert Game.objects.get() == game
    pass_uptime(traveller, days=1)
    work_off(guests.SCHEDULE, guests.expire_if_idle)
    assert not User.objects.exists()
    assert not Game.objects.exists()


def test_an_idle_guest_goes_with_their_games_and_the_log_is_guarded_again(guest):
    quick_start.play_now(guest, "escape")
    kept = quick_start.play_now(UserFactory(), "survive")
    look_at(guest, idle=WEEK)
    assert not User.objects.filter(is_guest=True).exists()
    assert Game.objects.get() == Action.objects.get().game == kept
    with pytest.raises(IntegrityError), transaction.atomic():
        Action.objects.all().delete()


def test_a_game_with_an_account_in_it_is_never_deleted(guest):
    ada = UserFactory()
    shared = start_game(users=[guest, ada])
    look_at(guest, idle=WEEK)
    assert Game.objects.get() == shared
    assert shared.seats.get(number=1).user == guest

    play.resign(shared.pk, ada)
    look_at(guest, idle=timedelta(days=90))
    assert User.objects.get() == ada
    assert Game.objects.get().actions.count() == 2
