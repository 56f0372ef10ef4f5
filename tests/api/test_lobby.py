import pytest

from games.core.models import Game, Seat
from games.lobby import services as lobby
from games.lobby.setups import Setup
from tests.api.conftest import Program, problem

TABLE = {"name": "Friday", "ruleset": "survive", "size": 3}


def test_a_private_game_is_created_joined_by_invite_filled_and_started(ada, bo):
    game = ada.post("/games", **TABLE, options=["open_values"]).json()
    path = f"/games/{game['id']}"
    assert problem(bo.get(path)) == problem(bo.post(f"{path}/join")) == (404, "no_such_game")
    assert bo.get(f"/invites/{game['invite']}").json()["id"] == game["id"]
    bo.post(f"{path}/join", invite=game["invite"], seed="b" * 32)
    ada.post(f"{path}/bots", level="hard")
    assert problem(ada.get(f"{path}/view")) == (409, "not_started")
    assert problem(bo.post(f"{path}/start")) == (409, "lobby_refused")

    game = ada.post(f"{path}/start").json()
    assert (game["status"], game["options"], game["secret"]) == ("running", ["open_values"], None)
    assert {player["bot"] for player in game["players"]} == {None, "hard"}
    assert game["players"][game["my_seat"] - 1]["name"] == ada.user.username
    assert Seat.objects.get(user=bo.user).seed == "b" * 32


def test_a_public_lobby_is_listed_without_its_invite_until_it_is_full(ada, bo):
    ada.post("/games", **TABLE)
    public = ada.post("/games", **TABLE | {"size": 2}, is_public=True).json()
    [listed] = bo.get("/lobbies").json()["games"]
    assert (listed["id"], listed["invite"]) == (public["id"], None)
    bo.post(f"/games/{public['id']}/join")
    late = Program()
    assert late.get("/lobbies").json()["games"] == []
    assert "last seat" in late.post(f"/games/{public['id']}/join").json()["message"]


def test_my_games_come_in_pages_and_one_that_i_left_is_gone(ada, bo, monkeypatch):
    monkeypatch.setattr("games.api.lobby.PAGE_SIZE", 2)
    ids = [ada.post("/games", **TABLE).json()["id"] for _ in range(4)]
    assert ada.post(f"/games/{ids.pop()}/leave").json()["status"] == "cancelled"
    first = ada.get("/games").json()
    second = ada.get("/games", before=first["next_before"]).json()
    assert [game["id"] for game in first["games"] + second["games"]] == ids[::-1]
    assert second["next_before"] is None
    assert ada.get("/games", status="running").json()["games"] == []
    assert bo.get("/games").json()["games"] == []


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("name", "x" * 61),
        ("name", "a\0b"),
        ("name", "a\ud800"),
        ("name", None),
        ("ruleset", "chess"),
        ("ruleset", "\ud800"),
        ("size", 7),
        ("size", "many"),
        ("options", ["short_game"]),
        ("options", [1]),
    ],
)
def test_a_bad_set_up_is_refused_by_the_name_of_its_field(ada, field, value):
    response = ada.post("/games", **TABLE | {field: value})
    assert problem(response) == (422, "invalid")
    assert list(response.json()["fields"]) == [field]
    assert not Game.objects.exists()


def test_new_games_have_an_allowance_of_their_own(ada, settings):
    settings.API_RATE_LIMITS = settings.API_RATE_LIMITS | {"new_game": (1, 10**9)}
    ada.post("/games", **TABLE)
    assert problem(ada.post("/games", **TABLE)) == (429, "rate_limited")
    assert len(ada.get("/games").json()["games"]) == 1


def test_a_program_is_asked_about_new_terms_and_cannot_agree_to_old_ones(ada, bo):
    game = ada.post("/games", **TABLE, is_public=True).json()
    path, late = f"/games/{game['id']}", Program()
    bo.post(f"{path}/join", terms=game["terms"])
    lobby.edit(game["id"], ada.user, Setup(**TABLE, is_public=True, is_rated=True))
    refused = [
        ada.post(f"{path}/start"),
        bo.post(f"{path}/agree", terms=game["terms"]),
        late.post(f"{path}/join", terms=game["terms"]),
    ]
    assert {problem(reply) for reply in refused} == {(409, "lobby_refused")}
    [game] = bo.get("/games").json()["games"]
    assert [player["must_agree"] for player in game["players"]] == [False, True]
    bo.post(f"{path}/agree", terms=game["terms"])
    assert ada.post(f"{path}/start").json()["status"] == "running"


def test_an_expert_bot_can_be_seated(ada):
    path = f"/games/{ada.post('/games', **TABLE).json()['id']}"
    ada.post(f"{path}/bots", level="expert")
    [bot] = [player for player in ada.post(f"{path}/start").json()["players"] if player["bot"]]
    assert bot["bot"] == "expert"
    assert bot["name"].endswith("(expert bot)")
