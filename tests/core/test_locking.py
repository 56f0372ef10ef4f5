"""The order of locks, and an account that is deleted while other things happen to it."""

import threading
import time
from functools import partial

import pytest
from django.test import Client
from django.urls import reverse

from accounts import services as accounts
from accounts.models import User
from games.blocks import services as blocks
from games.chat import services as chat
from games.clocks import halts, seating, vacations
from games.core import play, subscriptions
from games.core.locking import AccountGone, OutOfOrder, locked, writing
from games.core.models import Actor, Seat, Status
from games.core.refusals import Refused
from games.history import verifying
from games.invitations import rematches
from games.invitations import services as invitations
from games.lobby import services as lobby
from games.moderation import reports
from games.notices.models import Destination
from games.orders import services as orders
from games.play_now import services as quick_start
from games.privacy import departure
from games.ratings import services as ratings
from tests.accounts.entering import sign_up
from tests.accounts.factories import UserFactory
from tests.lobbies import open_lobby
from tests.races import at_once
from tests.tables import make_any_move, start_game

pytestmark = pytest.mark.django_db(transaction=True)
ROUNDS = 6


def test_a_lock_out_of_order_fails_on_either_database():
    first, second = start_game(), start_game()
    with pytest.raises(OutOfOrder), locked(second.pk), locked(first.pk):
        pass
    with pytest.raises(OutOfOrder), locked(first.pk), writing(first.host):
        pass
    with pytest.raises(OutOfOrder), writing(second.host), writing(first.host):
        pass
    with writing(second.host, first.host), locked(first.pk), locked(second.pk, first.host) as game:
        assert game == second


def test_nobody_sits_down_once_their_account_is_closed():
    game, ada = open_lobby(), UserFactory()
    departure.close(ada)
    with pytest.raises(AccountGone):
        lobby.join(game.pk, ada, invite=game.invite)
    with pytest.raises(AccountGone):
        quick_start.play_now(ada, "survive")


def race(*calls):
    """Each is done or is refused in words. A deadlock or a broken key is neither."""
    expected = (Refused, lobby.NotInvited, play.NotSeated)
    errors = [outcome for outcome in at_once(*calls) if isinstance(outcome, Exception)]
    assert [error for error in errors if not isinstance(error, expected)] == []


def test_a_game_that_starts_as_a_player_is_deleted_has_somebody_in_every_seat():
    for _ in range(2 * ROUNDS):
        game, ada = open_lobby(others=[UserFactory()]), UserFactory()

        def join_and_start(game=game, ada=ada):
            lobby.join(game.pk, ada, invite=game.invite)
            lobby.start(game.pk, game.host)

        race(join_and_start, partial(accounts.delete, ada))
        game.refresh_from_db()
        assert not game.seats.filter(user=None, bot="").exists()
        assert verifying.first_fault(game) is None


def their_own_doings(ada, bo, running, waiting, over):
    return [
        partial(vacations.begin, ada, 3),
        partial(orders.set_notes, running.pk, ada, "Bo bluffs"),
        partial(chat.say, running, ada, "Goodbye"),
        partial(seating.offer, running.pk, ada, 2),
        partial(lobby.start, waiting.pk, ada),
        partial(quick_start.play_now, ada, "escape"),
        partial(open_lobby, ada),
    ]


def other_peoples_doings(ada, bo, running, waiting, over):
    return [
        partial(make_any_move, running),
        partial(invitations.invite_named, open_lobby(bo).pk, bo, ada.username),
        partial(rematches.rematch, over.pk, bo),
        partial(blocks.block, bo, ada),
        partial(reports.file, bo, reports.subject(bo, "user", ada.pk), "Rude"),
        partial(vacations.begin, bo, 3),
    ]


@pytest.mark.parametrize("doings", [their_own_doings, other_peoples_doings])
def test_deleting_an_account_breaks_nothing_that_happens_meanwhile(doings):
    for _ in range(ROUNDS):
        ada, bo = UserFactory.create_batch(2)
        Destination.objects.create(user=ada, transport="slack", url="https://hooks.example/k")
        running, over = (start_game(users=[bo, ada], pace="days") for _ in range(2))
        play.resign(over.pk, bo)
        calls = doings(ada, bo, running, open_lobby(ada, [bo]), over)
        race(partial(accounts.delete, ada), *calls)
        assert not User.objects.filter(pk=ada.pk).exists()
        assert not Seat.objects.filter(game__status=Status.RUNNING, user=None, bot="").exists()


def test_two_who_share_tables_and_blocks_can_leave_at_once():
    for _ in range(ROUNDS):
        ada, bo = UserFactory.create_batch(2)
        games = [start_game(users=users) for users in ([ada, bo], [bo, ada])]
        blocks.block(ada, bo)
        blocks.block(bo, ada)
        race(partial(accounts.delete, ada), partial(accounts.delete, bo))
        assert not User.objects.exists()
        assert Seat.objects.filter(game__in=games, bot="normal").count() == 4


def test_of_two_superusers_who_leave_at_once_one_stays():
    admins = UserFactory.create_batch(2, is_staff=True, is_superuser=True)
    outcomes = at_once(*(partial(accounts.delete, admin) for admin in admins))
    assert sorted(isinstance(outcome, accounts.LastSuperuser) for outcome in outcomes) == [0, 1]
    assert User.objects.get().is_active


@pytest.mark.parametrize("ending", ["resignation", "void"])
def test_a_rated_game_can_end_while_a_players_row_is_being_deleted(ending, monkeypatch):
    ada, bo = UserFactory.create_batch(2)
    game = start_game(users=[bo, ada], is_rated=True)
    if ending == "void":
        play.resign(game.pk, bo)
    has_left, has_rated = threading.Event(), threading.Event()

    def record_and_linger(log):
        ratings.record(log)
        if threading.current_thread().name == "ending":
            has_rated.set()
            time.sleep(0.3)  # Long enough for the deletion to lock the account.

    def end():
        threading.current_thread().name = "ending"
        has_left.wait(10)
        halts.void(game.pk, Actor.ADMIN) if ending == "void" else play.resign(game.pk, bo)

    def erase_as_it_ends(user):
        has_left.set()
        assert has_rated.wait(10)
        erase(user)

    monkeypatch.setattr(subscriptions, "log_settled", [record_and_linger])
    erase = departure._erase
    monkeypatch.setattr(departure, "_erase", erase_as_it_ends)
    race(partial(accounts.delete, ada), end)
    assert not User.objects.filter(pk=ada.pk).exists()


@pytest.mark.parametrize("how", ["signing up", "renaming"])
def test_of_two_who_take_look_alike_names_at_once_one_is_refused(how):
    def take(name, client):
        if how == "renaming":
            return client.post(reverse("account_change_name"), {"username": name}).status_code
        return sign_up(client, name).status_code

    for number in range(ROUNDS):
        clients = [Client(), Client()]
        for client in clients if how == "renaming" else ():
            client.force_login(UserFactory())
        twins = [f"anna{number + 2}x", f"\u0430nna{number + 2}x"]
        assert sorted(at_once(*map(partial, [take] * 2, twins, clients))) == [200, 302]
