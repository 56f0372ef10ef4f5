"""What is asked is done or refused."""

import pytest

from games.core.models import Game
from games.lobby import services as lobby
from games.lobby.setups import Setup
from tests.api.conftest import problem
from tests.tables import act, start_game

TABLE = {"name": "Friday", "ruleset": "survive", "size": 3}
DEFAULTS = {"minutes": 15, "increment": 30, "days": 3, "on_timeout": "wait"}


def refused(response):
    assert problem(response) == (422, "invalid")
    return list(response.json()["fields"])


@pytest.mark.parametrize(
    ("asked", "pace"),
    [
        ({}, "none"),
        ({"days": 1, "is_rated": True}, "days"),
        ({"days": 3, "on_timeout": "seat", "asks_defences": True}, "days"),
        ({"minutes": 5.0}, "live"),
        ({"increment": 0, "is_public": True, "allows_spectators": True}, "live"),
        *((DEFAULTS | {"pace": pace}, pace) for pace in ("live", "days", "none")),
    ],
)
def test_a_setting_is_carried_out_and_a_clock_implies_its_pace(ada, bo, asked, pace):
    made = ada.post("/games", **TABLE | asked).json()
    bo.post(f"/games/{made['id']}/join", invite=made["invite"])
    started = ada.post(f"/games/{made['id']}/start").json()
    assert started == started | asked | {"pace": pace, "status": "running"}
    assert (started["deadline"] is None) == (pace == "none")
    assert Game.objects.get().rated_seats.exists() == ("is_rated" in asked)


@pytest.mark.parametrize(
    ("asked", "field"),
    [
        ({"days": 1, "rated": True}, "rated"),
        ({"is_shared": True}, "is_shared"),
        ({"\ud800": 1}, "?"),
        ({"days": 1, "pace": "live"}, "days"),
        ({"minutes": 5, "pace": "days"}, "minutes"),
        ({"increment": 5, "pace": "none"}, "increment"),
        ({"days": 1, "minutes": 5}, "pace"),
        ({"pace": "shared"}, "pace"),
        ({"on_timeout": "turn"}, "on_timeout"),
        ({"allows_spectators": True}, "allows_spectators"),
        ({"size": "3"}, "size"),
        ({"days": True}, "days"),
        ({"days": 1.5}, "days"),
        ({"days": None}, "days"),
        ({"is_rated": "no"}, "is_rated"),
    ],
)
def test_a_setting_that_would_not_be_carried_out_is_refused(ada, asked, field):
    assert refused(ada.post("/games", **TABLE | asked)) == [field]
    assert not Game.objects.exists()


def test_a_near_miss_is_told_the_right_name(ada):
    assert "Did you mean is_rated?" in ada.post("/games", **TABLE, rated=True).json()["message"]


def test_no_operation_passes_over_a_stray_parameter_or_key(ada):
    game = lobby.create(ada.user, Setup(**TABLE))
    sound = {"/games": TABLE, "/bots": {"level": "easy"}, "/actions": {"action": "done", "seq": 0}}
    sound["/agree"] = {"terms": ada.get(f"/games/{game.pk}").json()["terms"]}
    sound |= dict.fromkeys(["/tournaments", "/edit"], TABLE | {"rounds": 2})
    why = {"reason": "Rain"}
    sound |= {"/cancel": why, "/extend": why | {"minutes": 5}, "/remove": why | {"player": 1}}
    sound["/correct"] = why | {"round": 1, "table": 1, "places": [1, 2]}
    sound["/invitations"] = {"name": "Bo"}
    ids = {"game_id": game.pk, "invite": game.invite, "player_id": 1, "tournament_id": 1}
    for path, methods in ada.get("/openapi.json").json()["paths"].items():
        address = path.removeprefix("/api/v1").format(**ids)
        body = sound.get(path[path.rindex("/") :], {})
        query = {"ruleset": "survive"} if address == "/ratings" else {}
        if "get" in methods:
            assert refused(ada.get(address, **query, game_id=1)) == ["game_id"]
        if "post" in methods:
            assert refused(ada.post(f"{address}?seed=1", **body)) == ["seed"]
            assert refused(ada.post(address, **body, stray=1)) in (["stray"], ["body"])
    assert (Game.objects.get().status, game.seats.count()) == ("lobby", 1)


def test_a_name_given_twice_is_refused(ada):
    assert refused(ada.get("/games", status=["lobby", "running"])) == ["status"]
    assert refused(ada.post("/games/1/bots", '{"level": "easy", "level": "hard"}')) == ["level"]


@pytest.mark.parametrize("operation", ["leave", "resign", "start", "join"])
def test_an_empty_object_is_as_good_as_no_body(ada, operation):
    assert problem(ada.post(f"/games/1/{operation}", "{}")) == (404, "no_such_game")
    assert problem(ada.post(f"/games/1/{operation}", "{")) == (400, "bad_json")


def test_nobody_resigns_another_players_seat(ada, bo):
    game = start_game(users=[ada.user, bo.user])
    assert problem(ada.post(f"/games/{game.pk}/resign", seat=2)) == (409, "wrong_seat")
    assert ada.post(f"/games/{game.pk}/resign", seat=1).json()["view"]["resigned"] == [1]


def test_on_one_device_the_named_seat_resigns_and_a_repeat_resigns_nobody_else(ada, bo):
    game = start_game(users=[ada.user, bo.user, "easy"], is_shared=True)
    game.seats.filter(number=2).update(user=None, label="Bo")
    path = f"/games/{game.pk}/resign"
    assert problem(ada.post(path)) == problem(ada.post(path, seat=3)) == (409, "wrong_seat")
    assert ada.post(path, seat=1).status_code == 200
    assert ada.post(path, seat=1).json()["rule"] == "not_your_decision"
    game.refresh_from_db()
    assert game.resigned == [1]


def test_somebody_alone_with_bots_on_one_device_need_name_no_seat(ada):
    game = start_game(users=[ada.user, "easy"], is_shared=True)
    assert ada.post(f"/games/{game.pk}/resign").json()["is_over"]
    assert ada.post(f"/games/{game.pk}/resign").json()["rule"] == "game_over"


def test_one_device_in_a_bots_turn_is_answered_like_any_player(ada):
    game = start_game(users=[ada.user, "easy"], is_shared=True)
    act(game, "place 4 F5")
    path = f"/games/{game.pk}/actions"
    assert ada.post(path, action="place 4 F5", seq=0).json()["repeat"]
    assert ada.post(path, action="place 4 F6", seq=1).json()["rule"] == "not_your_decision"
