import re

import pytest

from accounts import guests, tokens
from accounts.models import Token
from tests.api.conftest import Program, problem

pytestmark = pytest.mark.django_db


def test_a_token_is_shown_once_stored_hashed_and_revoked(client, ada, bo):
    client.force_login(ada.user)
    page = client.post("/accounts/tokens/", {"name": "<b>mine</b>"})
    [text] = re.findall(r"atl_[\w-]+", page.text)
    assert "no-store" in page["Cache-Control"]
    assert "<b>mine" not in page.text
    assert text not in client.get("/accounts/tokens/").text + str(list(Token.objects.values()))

    def call():
        return client.get("/api/v1/games", headers={"Authorization": f"Bearer {text}"})

    assert call().status_code == 200
    token = ada.user.tokens.first()
    assert token.last_used
    client.get(f"/accounts/tokens/{token.pk}/revoke/")
    assert call().status_code == 200
    for revoked in (token, bo.user.tokens.get()):
        client.post(f"/accounts/tokens/{revoked.pk}/revoke/")
    assert problem(call()) == (401, "bad_token")
    assert bo.get("/games").status_code == 200


def test_an_eleventh_token_is_refused(client, ada):
    client.force_login(ada.user)
    for _ in range(9):
        tokens.issue(ada.user, "spare")
    assert "Revoke one first" in client.post("/accounts/tokens/", {"name": "more"}).text
    assert ada.user.tokens.count() == 10


@pytest.mark.parametrize("header", ["", "Bearer", "Bearer atl_x", "Bearer é", "Basic YTpi"])
def test_a_session_is_no_substitute_for_a_token(client, ada, header):
    client.force_login(ada.user)
    response = client.get("/api/v1/games", headers={"Authorization": header})
    assert problem(response) == (401, "bad_token")
    assert response["WWW-Authenticate"] == "Bearer"


def test_the_tokens_of_barred_users_and_guests_fail(ada):
    ada.user.is_active = False
    ada.user.save()
    for program in (ada, Program(guests.create())):
        assert problem(program.get("/games")) == (401, "bad_token")


def test_a_users_tokens_share_one_allowance(ada, bo, settings):
    settings.API_RATE_LIMITS = {"request": (2, 10**9)}
    assert [ada.get("/games").status_code for _ in range(2)] == [200, 200]
    response = Program(ada.user).get("/games")
    assert problem(response) == (429, "rate_limited")
    assert 0 < int(response["Retry-After"]) <= 10**9
    assert bo.get("/games").status_code == 200


def test_failures_outside_an_operation_are_json_too(ada, monkeypatch):
    assert problem(ada.get("/")) == problem(ada.get("/nothing")) == (404, "not_found")
    assert problem(ada.post("/lobbies")) == (405, "wrong_method")
    monkeypatch.setattr("games.core.game_lists.open_to", None)
    ada.client.raise_request_exception = False
    assert problem(ada.get("/lobbies")) == (500, "server_error")
