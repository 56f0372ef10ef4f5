from datetime import UTC, datetime, timedelta

import pytest
import time_machine

from accounts import services as accounts
from games.clocks import seating
from games.core.models import Actor
from games.engine.record import convert_record
from games.history import importing
from games.lobby import services as lobby
from tests.accounts.factories import UserFactory
from tests.desk.pages import url
from tests.desk.test_lists import listed
from tests.lobbies import open_lobby, table_setup
from tests.tables import make_any_move, start_game

pytestmark = [pytest.mark.services, pytest.mark.usefixtures("moderator")]


def users_listed(client, term):
    page = client.get("/admin/accounts/user/", {"q": term})
    return [user.username for user in page.context["cl"].result_list]


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Zoë Müller", "ZOE MULL"),
        ("Zoe Muller", "oë mü"),
        ("Zoe\u0308", "zoë"),
        ("Straße", "STRASS"),
        ("Søren Łoś", "soren los"),
        ("İpek Iş\u0131k", "ipek isik"),
        ("Οδυσσέας", "ΣΣΕΑΣ"),
        ("Алёна", "ЛЕН"),
        ("Ada’s den", "ada's"),
        ("100% sure", "0%"),
        ("a_b", "_"),
    ],
)
def test_part_of_a_name_is_found_whatever_its_case_and_accents(client, name, typed):
    person = UserFactory(username=name, email="")
    start_game(users=[person, "easy"], name="theirs")
    start_game(users=[UserFactory(username="Kit", email=""), "easy"], name=name)
    start_game(users=[UserFactory(username="Max", email=""), "easy"], name="another 0")
    assert listed(client, q=typed) == [name, "theirs"]
    assert users_listed(client, typed) == [person.username]


def test_accents_alone_find_nothing(client):
    start_game()
    assert listed(client, q="\u0301") == users_listed(client, "\u0301") == []


def test_a_user_is_found_by_their_address_and_by_their_new_name_only(client):
    accounts.rename(UserFactory(username="Ada", email="countess@example.org"), "Évariste")
    assert users_listed(client, "COUNTESS@") == users_listed(client, "evar") == ["Évariste"]
    assert users_listed(client, "ada") == []


def test_whoever_ever_sat_is_found_once(client):
    ada, cy = UserFactory(username="Adaline"), UserFactory(username="Cyrus")
    game = start_game(users=[ada, UserFactory()], name="Friday")
    for newcomer in (cy, ada, cy):
        seating.replace(game.pk, 1, newcomer, Actor.ADMIN)
    for query in ({"q": "dali"}, {"q": "yru"}, {"player": ada.pk}):
        assert listed(client, **query) == ["Friday"]
    seats = client.get(url("seat_changelist", q="dali")).context["cl"].result_list
    assert [seat.number for seat in seats] == [1]


def test_players_without_an_account_are_found(client):
    game = open_lobby(is_shared=True)
    lobby.add_player(game.pk, game.host, "Großmama")
    assert listed(client, q="grossm") == ["Friday"]
    lobby.remove(game.pk, game.host, game.seats.get(user=None).pk)
    assert listed(client, q="grossm") == []
    names = ["a" * 24, "b" * 24, "c" * 24, "Désirée"]
    record = convert_record({"format": 1, "ruleset": "survive", "players": 4, "names": names})
    imported = importing.import_record(record, None)
    assert listed(client, q="desir") == [imported.name]


def test_a_table_is_not_found_by_a_name_that_it_has_lost(client):
    game = open_lobby()
    lobby.edit(game.pk, game.host, table_setup(name="Sunday"))
    assert (listed(client, q="frid"), listed(client, q="sund")) == ([], ["Sunday"])
    start_game(
        users=[ada := UserFactory(username="Adaline"), UserFactory()], name="Adaline’s table"
    )
    accounts.delete(ada)
    assert listed(client, q="adaline") == []


def test_dates_find_the_games_that_were_played_then(client, moderator):
    with time_machine.travel(datetime(2020, 5, 1, 12, tzinfo=UTC), tick=False) as clock:
        game = start_game(name="slow")
        open_lobby(name="never begun")
        for _ in range(2):
            clock.shift(timedelta(days=10, hours=5, minutes=45))
            make_any_move(game)

    def is_played(first, last):
        return listed(client, **{"from": first, "until": last}) == ["slow"]

    assert is_played("2020-05-11", "2020-05-11")
    assert is_played("", "2020-05-01")
    assert is_played("2020-05-21", "")
    assert not is_played("2020-05-02", "2020-05-10")
    assert not is_played("2020-05-22", "")
    accounts.change_time_zone(moderator, "Europe/Berlin")
    assert is_played("2020-05-22", "")
