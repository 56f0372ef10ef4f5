import re

import pytest

from games.core.models import Status
from games.core.refusals import Refused
from games.engine import rulesets
from games.lobby import services as lobby
from games.lobby import terms
from games.lobby.setups import objection
from games.wording.rulesets import WORDING
from tests.accounts.factories import UserFactory
from tests.lobbies import open_lobby, table_setup

pytestmark = pytest.mark.django_db


@pytest.fixture
def bo():
    return UserFactory(username="bo")


@pytest.mark.parametrize("name", rulesets.CURRENT)
def test_every_option_is_explained_and_every_preset_can_be_played(name):
    assert set(WORDING[name].options) == set(rulesets.named(name).options)
    for preset in WORDING[name].presets:
        assert objection(rulesets.named(name), preset.players, preset.options) is None


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"options": ("two_colours",)}, "exactly two players"),
        ({"options": ("until_last_tile", "until_last_explorer")}, "cannot end both"),
        ({"size": 7}, "2 to 6 players"),
        ({"ruleset": "escape", "options": ("open_values",)}, "no option"),
    ],
)
def test_a_table_that_cannot_work_is_refused_with_the_reason(changes, reason):
    with pytest.raises(Refused, match=reason):
        open_lobby(**changes)


def test_a_host_has_at_most_twenty_open_lobbies(bo):
    games = [open_lobby(bo) for _ in range(20)]
    with pytest.raises(Refused, match="20 open lobbies"):
        open_lobby(bo)
    lobby.cancel(games[0].pk, bo)
    assert open_lobby(bo).host == bo


def test_a_guest_can_neither_open_nor_join():
    guest = UserFactory(is_guest=True)
    with pytest.raises(Refused, match="Sign up"):
        open_lobby(guest)
    with pytest.raises(Refused, match="need an account"):
        open_lobby(others=[guest])


def test_a_private_lobby_needs_its_current_link(bo):
    game = open_lobby()
    lobby.revoke_invite(game.pk, game.host)
    for invite in ["", game.invite]:
        with pytest.raises(lobby.NotInvited):
            lobby.join(game.pk, bo, invite=invite)
    game.refresh_from_db()
    lobby.join(game.pk, bo, invite=game.invite)
    assert game.seats.count() == 2


@pytest.mark.parametrize("seed", ["", "AB" * 16, "a" * 31, "a" * 33, "a" * 32 + "\n"])
def test_the_server_supplies_a_seed_in_place_of_a_malformed_one(bo, seed):
    game = open_lobby(is_public=True)
    lobby.join(game.pk, bo, seed=seed)
    stored = bo.seats.get().seed
    assert re.fullmatch("[0-9a-f]{32}", stored)
    assert stored != seed[:32].lower()


def test_the_log_begins_with_the_seeds_that_the_browsers_sent(bo):
    game = open_lobby(is_public=True)
    commitment = game.commitment
    lobby.join(game.pk, bo, seed="b" * 32)
    lobby.edit(game.pk, game.host, table_setup(ruleset="escape"))
    game.refresh_from_db()
    lobby.agree(game.pk, bo, terms.fingerprint(game))
    lobby.start(game.pk, game.host, seed="a" * 32)
    game.refresh_from_db()
    assert sorted(game.actions.get().outcome["seeds"]) == ["a" * 32, "b" * 32]
    assert (game.status, game.size, game.commitment) == (Status.RUNNING, 2, commitment)


def test_the_seat_order_is_drawn(bo):
    for _ in range(40):
        game = open_lobby(bo)
        lobby.add_bot(game.pk, bo, "easy")
        lobby.start(game.pk, bo)
    assert {seat.number for seat in bo.seats.all()} == {1, 2}


def test_nobody_starts_alone():
    game = open_lobby()
    with pytest.raises(Refused, match="2 to 6 players"):
        lobby.start(game.pk, game.host)


def test_a_host_hands_over_to_a_person_and_the_last_person_out_cancels(bo):
    game = open_lobby(is_public=True)
    lobby.add_bot(game.pk, game.host, "hard")
    lobby.join(game.pk, bo)
    lobby.leave(game.pk, game.host)
    game.refresh_from_db()
    assert (game.host, game.status) == (bo, Status.LOBBY)
    lobby.leave(game.pk, bo)
    game.refresh_from_db()
    assert game.status == Status.CANCELLED


def test_a_lobby_outlives_its_hosts_account(bo):
    game = open_lobby(others=[bo], size=2)
    game.host.delete()
    lobby.add_bot(game.pk, bo, "easy")
    assert [seat.name for seat in game.seats.all()] == ["bo", "Easy bot"]


def test_editing_cannot_drop_seats_below_those_taken():
    game = open_lobby(others=UserFactory.create_batch(2))
    with pytest.raises(Refused, match="3 seats are taken"):
        lobby.edit(game.pk, game.host, table_setup(size=2))


def test_a_bot_needs_a_free_seat_and_an_offered_level(bo):
    game = open_lobby(others=[bo], size=2)
    with pytest.raises(Refused, match="last seat"):
        lobby.add_bot(game.pk, game.host, "easy")
    with pytest.raises(Refused, match="easy, normal, hard or expert"):
        lobby.add_bot(game.pk, game.host, "random")


def test_a_host_removes_only_others_and_only_at_this_table(bo):
    game, elsewhere = open_lobby(bo), open_lobby()
    with pytest.raises(Refused, match="leave the lobby"):
        lobby.remove(game.pk, bo, game.seats.get().pk)
    with pytest.raises(Refused, match="already free"):
        lobby.remove(game.pk, bo, elsewhere.seats.get().pk)


HOSTS_POWERS = [
    (lobby.edit, [table_setup()]),
    (lobby.add_bot, ["easy"]),
    (lobby.remove, [1]),
    (lobby.revoke_invite, []),
    (lobby.cancel, []),
    (lobby.start, []),
]


@pytest.mark.parametrize(("service", "arguments"), HOSTS_POWERS)
def test_only_the_host_runs_the_lobby(bo, service, arguments):
    with pytest.raises(Refused, match="Only the host"):
        service(open_lobby(others=[bo]).pk, bo, *arguments)


@pytest.mark.parametrize(("service", "arguments"), [*HOSTS_POWERS, (lobby.leave, [])])
@pytest.mark.parametrize(("close", "reason"), [(lobby.start, "started"), (lobby.cancel, "cancel")])
def test_a_closed_lobby_cannot_be_changed(bo, service, arguments, close, reason):
    game = open_lobby(others=[bo])
    close(game.pk, game.host)
    with pytest.raises(Refused, match=reason):
        service(game.pk, game.host, *arguments)
