"""Requests made up from the schema, both sound and unsound, and each answer held against it."""

from functools import partial

import pytest
import schemathesis
from django.core.signals import request_finished, request_started
from django.core.wsgi import get_wsgi_application
from django.db import close_old_connections
from hypothesis import HealthCheck, Phase, given, settings, strategies
from schemathesis import GenerationMode
from schemathesis.specs.openapi.checks import positive_data_acceptance

from games.api.urls import api
from games.core import play
from games.invitations import services as invitations
from games.lobby import services as lobby
from games.lobby.setups import Setup
from tests.tables import play_until, start_game

RATED = {"seed": 1, "is_rated": True, "is_public": True}
OPERATIONS = [
    (method.upper(), path)
    for path, operations in api.get_openapi_schema(path_prefix="/api/v1/")["paths"].items()
    for method in operations
]


@pytest.fixture(scope="module")
def schema(django_db_setup, django_db_blocker):
    """As with Django's own test client, a request must not close the test's connection."""
    for signal in (request_started, request_finished):
        signal.disconnect(close_old_connections)
    with django_db_blocker.unblock():
        loaded = schemathesis.openapi.from_wsgi("/api/v1/openapi.json", get_wsgi_application())
    yield loaded
    for signal in (request_started, request_finished):
        signal.connect(close_old_connections)


def is_beyond_any_schema(response):
    """No schema can say which actions are legal just now, or which characters draw nothing."""
    problem = response.json() if response.status_code == 422 else {}
    is_of_the_name = list(problem.get("fields", ())) == ["name"]
    return is_of_the_name or problem.get("code") in ("bad_notation", "illegal_action")


@pytest.mark.parametrize(("method", "path"), OPERATIONS)
def test_every_answer_is_as_the_schema_says(schema, ada, bo, method, path):
    running, over = (start_game(users=[ada.user, bo.user], **RATED) for _ in range(2))
    if "{game_id}/" in path and method == "GET":
        play_until(running, lambda state: state.turn == 2)
    play.resign(over.pk, bo.user)
    setup = Setup("Open", "survive", 4, is_public=True)
    own, others = lobby.create(ada.user, setup), lobby.create(bo.user, setup)
    lobby.add_bot(own.pk, ada.user, "easy")
    invitations.invite_named(own.pk, ada.user, bo.user.username)
    invitations.invite_named(others.pk, bo.user, ada.user.username)
    # Without a real game in its address, a request would get no further than a 404.
    games = [running, over, own, others]
    addresses = [{"game_id": game.pk} for game in games if "{game_id}" in path]
    addresses += [{"invite": own.invite}] if "{invite}" in path else []
    if "{player_id}" in path:
        addresses = [address | {"player_id": bo.user.pk} for address in addresses or [{}]]
    # The transport for WSGI does not unzip.
    headers = {"Authorization": f"Bearer {ada.token}", "Accept-Encoding": "identity"}
    cases = partial(schema[path][method].as_strategy, headers=headers)
    kinds = [cases(), *(cases(path_parameters=address) for address in addresses)]
    kinds.append(cases(generation_mode=GenerationMode.NEGATIVE))

    @settings(
        max_examples=50 if (method, path) == ("POST", "/api/v1/games") else 10,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(strategies.one_of(kinds))
    def ask(case):
        response = case.call()
        excused = [positive_data_acceptance] if is_beyond_any_schema(response) else []
        case.validate_response(response, headers=headers, excluded_checks=excused)

    ask()
