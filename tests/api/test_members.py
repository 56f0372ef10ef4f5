"""Players, ratings, past games and invitations."""

import pytest
from django.urls import reverse

from games.api import invitations as invitation_api
from games.api import lobby as lobby_api
from games.clocks import seating
from games.core.models import Actor
from games.history import sharing
from games.profiles import leaders, members
from games.ratings.seasons import Season
from tests.accounts.factories import UserFactory
from tests.api.conftest import Program, problem
from tests.lobbies import open_lobby
from tests.presence.sightings import arrive
from tests.tables import make_any_move, rated_game, start_game


def ids(response, key="games"):
    return [one["id"] for one in response.json()[key]]


def test_players_are_searched_and_paged(ada, monkeypatch):
    monkeypatch.setattr(members, "A_PAGE", 1)
    away, bot = UserFactory(username="Zed 1"), UserFactory(username="Zed 2", is_bot=True)
    arrive(bot)
    assert ada.get("/players", name="zed").json() == {
        "players": [
            {"id": bot.pk, "name": "Zed 2", "is_bot": True, "is_around": True, "ratings": {}}
        ],
        "next_page": 2,
    }
    assert ids(ada.get("/players", name="zed", page=2), "players") == [away.pk]
    assert ada.get("/players", name="zed", page=3).json() == {"players": [], "next_page": None}
    assert ada.get("/me").json()["id"] == ada.user.pk
    assert problem(ada.get("/players/99999")) == (404, "no_such_player")


def test_a_private_game_is_counted_and_listed_only_for_its_players(ada, bo):
    private, public = (
        rated_game(bo.user, UserFactory(), is_public=is_it) for is_it in (False, True)
    )
    for program, games in [(ada, [public]), (bo, [public, private])]:
        profile = program.get(f"/players/{bo.user.pk}").json()
        assert profile["ratings"]["survive"]["games"] == 2
        assert profile["careers"]["survive"]["wins"] == len(games)
        assert ids(program.get(f"/players/{bo.user.pk}/games")) == [game.pk for game in games]


def test_the_leaderboard_of_all_time_and_of_a_season(ada, bo, monkeypatch):
    monkeypatch.setattr(leaders, "A_PAGE", 1)
    rated_game(ada.user, bo.user)
    ever = ada.get("/ratings", ruleset="survive").json()
    assert (ever["leaders"][0]["points"], ever["next_page"]) == (ada.user.ratings.get().points, 2)
    now = ada.get("/ratings", ruleset="survive", season="current", page=2).json()
    assert now["season"] == now["seasons"][0]["key"] == Season.current().key
    assert [(one["place"], one["points"]) for one in now["leaders"]] == [(2, -60)]
    assert problem(ada.get("/ratings", ruleset="survive", season="May")) == (422, "invalid")


def test_finished_games_are_the_public_ones_with_a_result(ada, monkeypatch):
    monkeypatch.setattr(lobby_api, "PAGE_SIZE", 1)
    pair = UserFactory.create_batch(2)
    older, newer = (rated_game(*pair, is_public=True) for _ in range(2))
    rated_game(ada.user, pair[0])
    start_game(is_public=True)
    assert ids(first := ada.get("/finished")) == [newer.pk]
    assert ids(ada.get("/finished", before=first.json()["next_before"])) == [older.pk]


def test_a_record_is_the_pages_file_and_waits_for_the_end(client, ada, bo):
    over, running = rated_game(ada.user, UserFactory()), start_game(users=[ada.user, bo.user])
    client.force_login(ada.user)
    from_page = client.get(reverse("games:record", args=[over.pk])).content
    assert ada.get(f"/games/{over.pk}/record").content == from_page
    assert problem(bo.get(f"/games/{over.pk}/record", key="guess")) == (404, "no_such_game")
    assert bo.get(f"/games/{over.pk}/record", key=sharing.key_of(over)).content == from_page
    assert problem(ada.get(f"/games/{running.pk}/record")) == (409, "not_over")


def test_a_former_player_has_the_public_view(ada, bo):
    game = start_game(users=[ada.user, bo.user], seed=1)
    seating.replace(game.pk, 1, UserFactory(), Actor.ADMIN)
    make_any_move(game)
    assert ada.get(f"/games/{game.pk}").json()["my_seat"] is None
    update = ada.get(f"/games/{game.pk}/events").json()
    assert (update["view"]["viewer"], update["view"]["legal"]) == (None, [])
    assert update["entries"] == bo.get(f"/games/{game.pk}/events").json()["entries"]
    assert problem(ada.post(f"/games/{game.pk}/resign")) == (404, "no_such_game")


def test_a_bot_account_joins_a_rated_game_only_where_it_is_allowed(ada):
    hal = Program(UserFactory(username="Hal", is_bot=True))
    table = {"name": "Friday", "ruleset": "survive", "size": 2, "is_public": True}
    closed = ada.post("/games", **table, is_rated=True).json()
    assert problem(hal.post(f"/games/{closed['id']}/join")) == (409, "lobby_refused")
    opened = ada.post("/games", **table, is_rated=True, allows_bot_accounts=True).json()
    seated = hal.post(f"/games/{opened['id']}/join").json()["players"][1]
    assert (seated["name"], seated["account"]["is_bot"]) == ("Hal (bot)", True)
    for idle in [{"allows_bot_accounts": True}, {"allows_guests": True, "is_rated": True}]:
        assert problem(ada.post("/games", **table, **idle)) == (422, "invalid")


@pytest.fixture
def invited(ada, bo):
    """The address of a private lobby of Ada's, to which she has invited Bo."""
    address = f"/games/{open_lobby(ada.user).pk}"
    [sent] = ada.post(f"{address}/invitations", name=bo.user.username).json()["invitations"]
    assert (sent["player"]["id"], sent["may_withdraw"]) == (bo.user.pk, True)
    return address


def test_an_invitation_is_listed_and_accepted(ada, bo, invited):
    [waiting] = bo.get("/invitations").json()["invitations"]
    assert (waiting["by"]["id"], waiting["game"]["invite"]) == (ada.user.pk, None)
    assert problem(bo.get(f"{invited}/invitations")) == (404, "no_such_game")
    assert problem(bo.post(f"{invited}/accept", terms="0" * 16)) == (409, "lobby_refused")
    for _again in range(2):
        assert (
            len(bo.post(f"{invited}/accept", terms=waiting["game"]["terms"]).json()["players"]) == 2
        )
    assert ids(bo.get("/invitations"), "invitations") == []


def test_a_declined_invitation_is_not_sent_again(ada, bo, invited):
    assert bo.post(f"{invited}/decline").status_code == 200
    assert ada.get(f"{invited}/invitations").json()["invitations"][0]["is_declined"]
    again = ada.post(f"{invited}/invitations", name=bo.user.username)
    assert problem(again) == (409, "lobby_refused")


def test_only_its_sender_or_the_host_withdraws_an_invitation(ada, bo, invited):
    cy, withdrawal = Program(), f"{invited}/invitations/{bo.user.pk}/withdraw"
    cy.post(f"{invited}/join", invite=ada.get(invited).json()["invite"])
    assert problem(cy.post(withdrawal)) == (409, "lobby_refused")
    assert ada.post(withdrawal).json() == {"invitations": []}
    assert problem(bo.post(f"{invited}/accept")) == (404, "no_such_game")


def test_invitations_are_paged(ada, bo, invited, monkeypatch):
    monkeypatch.setattr(invitation_api, "PAGE_SIZE", 1)
    ada.post(f"/games/{open_lobby(ada.user).pk}/invitations", name=bo.user.username)
    rest = bo.get("/invitations", before=bo.get("/invitations").json()["next_before"]).json()
    assert [f"/games/{one['game']['id']}" for one in rest["invitations"]] == [invited]


def test_a_live_lobby_is_listed_while_its_host_or_their_program_is_there(ada, bo):
    game = open_lobby(bo.user, is_public=True, pace="live")
    assert ids(ada.get("/lobbies")) == []
    bo.get(f"/games/{game.pk}")
    assert ids(ada.get("/lobbies")) == [game.pk]
