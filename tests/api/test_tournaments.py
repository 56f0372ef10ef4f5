import pytest

from tests.accounts.factories import UserFactory
from tests.api.conftest import Program, problem
from tests.tournaments.clubs import work

pytestmark = pytest.mark.django_db

CUP = {"name": "Cup", "ruleset": "survive", "size": 3, "rounds": 2}


def gathered(organiser, count, **choices):
    made = organiser.post("/tournaments", **CUP | choices).json()
    path, players = f"/tournaments/{made['id']}", [Program() for _ in range(count)]
    for player in players:
        assert player.post(f"{path}/join", invite=made["invite"]).status_code == 200
    return path, {player.user.username: player for player in players}


def give_to_the_first_seats(tournament, players):
    for table in tournament["rounds"][-1]["tables"]:
        for name in table["players"][1:]:
            assert players[name].post(f"/games/{table['game']}/resign").status_code == 200
    work()


def test_a_tournament_from_its_first_entry_to_its_standings(ada):
    path, players = gathered(ada, 8)
    assert ada.get(path).json()["status"] == "open"
    now = ada.post(f"{path}/start").json()
    tables = now["rounds"][0]["tables"]
    assert (now["status"], sorted(len(one["players"]) for one in tables)) == ("running", [2, 3, 3])
    for table in tables:
        game = players[table["players"][0]].get(f"/games/{table['game']}").json()
        assert (game["status"], game["my_seat"], game["to_act"]) == ("running", 1, 1)
    give_to_the_first_seats(now, players)
    give_to_the_first_seats(ada.get(path).json(), players)
    end = ada.get(path).json()
    assert (end["status"], len(end["rounds"])) == ("finished", 2)
    assert {row["name"] for row in end["standings"]} == set(players)
    assert [row["points"] for row in end["standings"]] == [3.0] * 6 + [0.0] * 2
    assert end["standings"][0]["place"] == 1


def test_a_private_one_needs_its_invite_and_is_not_listed(ada, bo):
    made = ada.post("/tournaments", **CUP).json()
    public = ada.post("/tournaments", **CUP, is_public=True).json()
    path = f"/tournaments/{made['id']}"
    for refused in (
        bo.get(path),
        bo.post(f"{path}/join"),
        bo.post(f"{path}/start"),
        bo.get("/tournaments/999"),
    ):
        assert problem(refused) == (404, "no_such_tournament")
    listed = bo.get("/tournaments").json()["tournaments"]
    assert [(one["id"], one["invite"]) for one in listed] == [(public["id"], None)]
    assert bo.get(path, invite=made["invite"]).json()["name"] == "Cup"
    assert len(bo.post(f"{path}/join", invite=made["invite"]).json()["players"]) == 1
    for refused in (bo.post(f"{path}/join"), bo.post(f"{path}/start"), ada.post(f"{path}/start")):
        assert problem(refused) == (409, "tournament_refused")
    assert bo.post(f"{path}/leave", invite=made["invite"]).json()["players"] == []


def test_its_options_come_in_the_rules_order_and_its_games_in_the_alphabets(ada):
    options = ["open_values", "all_equal"]
    path, players = gathered(ada, 4, options=options)
    now = ada.post(f"{path}/start").json()
    assert now["options"] == options
    table = now["rounds"][0]["tables"][0]
    game = players[table["players"][0]].get(f"/games/{table['game']}").json()
    assert game["options"] == ["all_equal", "open_values"]


def test_the_list_pages(ada, bo, monkeypatch):
    monkeypatch.setattr("games.api.tournaments.PAGE_SIZE", 2)
    ids = [ada.post("/tournaments", **CUP, is_public=True).json()["id"] for _ in range(3)]
    first = bo.get("/tournaments", status="open").json()
    rest = bo.get("/tournaments", before=first["next_before"]).json()
    assert [one["id"] for one in first["tournaments"] + rest["tournaments"]] == ids[::-1]
    assert rest["next_before"] is None


@pytest.mark.parametrize(
    "wrong",
    [
        {"rounds": 0},
        {"size": 7},
        {"round_minutes": 5},
        {"starts": "2031-01-01T10:00"},
        {"round": 3},
        {"starts": 5},
    ],
)
def test_a_wrong_field_is_named(ada, wrong):
    reply = ada.post("/tournaments", **CUP | wrong)
    assert problem(reply) == (422, "invalid")
    assert list(reply.json()["fields"]) == list(wrong)


def test_the_organisers_other_actions(ada):
    path, players = gathered(ada, 5)
    edited = ada.post(f"{path}/edit", **CUP, minutes=5, is_automatic=False).json()
    assert (edited["pace"], edited["on_timeout"], edited["round_minutes"]) == ("live", "seat", 45)
    assert ada.post(f"{path}/revoke-invite").json()["invite"] != edited["invite"]
    assert ada.post(f"{path}/open-check-in").json()["is_checking_in"]
    for player in list(players.values())[:4]:
        player.post(f"{path}/check-in")
    now = ada.post(f"{path}/start").json()
    assert [one["status"] for one in now["players"]] == ["entered"] * 4 + ["absent"]
    longer = ada.post(f"{path}/extend", minutes=10, reason="Slow line").json()
    assert longer["rounds"][0]["ends"] > now["rounds"][0]["ends"]
    give_to_the_first_seats(now, players)
    fixed = ada.post(f"{path}/correct", round=1, table=2, places=[1, 1], reason="Agreed").json()
    assert (fixed["awaits_organiser"], fixed["rounds"][0]["tables"][1]["points"]) == (
        True,
        [1.5, 1.5],
    )
    ada.post(f"{path}/remove", player=now["players"][0]["id"], reason="Rude")
    assert [
        len(one["players"]) for one in ada.post(f"{path}/next-round").json()["rounds"][1]["tables"]
    ] == [3]
    assert problem(ada.post(f"{path}/cancel", reason="a\0")) == (422, "invalid")
    end = ada.post(f"{path}/cancel", reason="Late").json()
    assert end["status"] == "cancelled"
    assert [one["reason"] for one in end["rulings"]] == ["", "Slow line", "Agreed", "Rude", "Late"]


def test_guests_cannot_be_allowed(ada):
    assert problem(ada.post("/tournaments", **CUP, allows_guests=True)) == (
        409,
        "tournament_refused",
    )


def test_a_bot_account_finds_its_own_name_at_a_table_and_is_marked_as_a_bot(ada):
    path, _players = gathered(ada, 3, is_public=True)
    hal = Program(UserFactory(is_bot=True))
    hal.post(f"{path}/join")
    now, name = ada.post(f"{path}/start").json(), hal.get("/me").json()["name"]
    assert sum(name in table["players"] for table in now["rounds"][0]["tables"]) == 1
    for rows in (now["players"], now["standings"]):
        assert [row["name"] for row in rows if row["is_bot"]] == [name]
