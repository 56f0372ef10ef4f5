import pytest
from django.db import DatabaseError, connection, transaction

from games.core.models import Action
from games.core.models.guard import log_unguarded
from tests.tables import act, player, start_game

pytestmark = pytest.mark.django_db


@pytest.fixture
def game():
    game = start_game()
    act(game, "place 4 F5")
    return game


def refused(statement):
    with pytest.raises(DatabaseError, match="append-only"), transaction.atomic():
        connection.cursor().execute(statement)


@pytest.mark.parametrize(
    "statement", ["UPDATE games_action SET notation = 'done'", "DELETE FROM games_action"]
)
def test_the_database_refuses_to_rewrite_the_log(game, statement):
    refused(statement)
    assert game.actions.get(seq=1).notation == "place 4 F5"


@pytest.mark.django_db(transaction=True)
def test_nor_does_it_allow_the_statements_that_skip_delete_triggers(game):
    if connection.vendor == "sqlite":
        refused("INSERT OR REPLACE INTO games_action SELECT * FROM games_action")
    else:
        refused("TRUNCATE games_action CASCADE")


def test_the_guard_is_back_after_the_one_way_past_it(game):
    with log_unguarded():
        game.actions.filter(seq=1).delete()
    assert game.actions.count() == 1
    refused("DELETE FROM games_action")


def test_the_guard_is_back_after_a_failure_behind_it(game):
    with pytest.raises(ZeroDivisionError), log_unguarded():
        _ = 1 / 0
    refused("DELETE FROM games_action")


def test_deleting_an_account_touches_no_row(game):
    before = list(Action.objects.values())
    player(game, 1).delete()
    assert list(Action.objects.values()) == before
    assert game.seats.get(number=1).name == "Former player"
