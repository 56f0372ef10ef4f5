"""Prepared queries must do what the ORM does, whatever becomes of the models or of Django."""

import gc
from contextlib import contextmanager
from datetime import timedelta

import pytest
from django.db import connection
from django.db.models import Model, signals
from django.utils import timezone

from games.core import due, locking, play, prepared
from games.core.locking import locked
from games.core.models import Action, Actor, Game, Heartbeat
from games.notices import destinations
from games.notices.models import Destination, Transport
from games.orders import standing_orders
from games.orders.models import Orders
from games.search import hooks as search
from tests.tables import GameFactory, start_game

pytestmark = pytest.mark.django_db

SELECTS = {
    "game": locking._for_update,
    "seats": play._select_seats,
    "heartbeat": due._heartbeat,
    "orders": standing_orders._orders_at,
    "destinations": destinations._of_user,
}


def described(row):
    fields = {name: (type(value), value) for name, value in vars(row).items() if name != "_state"}
    return type(row), fields, row._state.adding, row._state.db


def stored(model, game, *but):
    """The columns of that game's only row, as the database holds them."""
    key = "id" if model is Game else "game_id"
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT * FROM {model._meta.db_table} WHERE {key} = %s", [game.pk])
        [row], names = cursor.fetchall(), [column[0] for column in cursor.description]
    return {name: value for name, value in zip(names, row, strict=True) if name not in but}


def test_only_a_moves_own_queries_are_prepared():
    assert {o for o in gc.get_objects() if type(o) is prepared.Select} == set(SELECTS.values())


@pytest.mark.parametrize("name", SELECTS)
def test_a_select_reads_what_the_orm_does(name):
    start_game()
    game = start_game(options=["open_values"], is_public=True)
    Heartbeat.objects.get_or_create(pk=1, defaults={"at": timezone.now()})
    Orders.objects.create(game=game, user=game.host, plan=["place 4 F5"])
    Destination.objects.create(user=game.host, transport=Transport.MAIL)
    select, key = SELECTS[name], {"heartbeat": 1, "destinations": game.host_id}.get(name, game.pk)
    expected = [described(row) for row in select.query(key)]
    assert expected
    assert [described(row) for row in select(key)] == expected


@pytest.mark.parametrize("seat", [None, 1])
def test_an_insert_stores_what_the_orm_does(seat):
    ours, theirs = GameFactory.create_batch(2)
    made = {"seq": 1, "seat": seat, "actor": Actor.BOT, "notation": "done", "hash": "0" * 64}
    made |= {"outcome": {"dice": ["shark"]}, "created": timezone.now()}
    prepared.insert(Action(game=ours, **made))
    Action.objects.create(game=theirs, **made)
    assert stored(Action, ours, "id", "game_id") == stored(Action, theirs, "id", "game_id")


def test_an_update_stores_what_the_orm_does():
    game = start_game(options=["open_values"], result={"scores": [1]}, resigned=[2])
    prepared.update(game, [field.name for field in Game._meta.fields if not field.primary_key])
    ours = stored(Game, game)
    game.save()
    assert ours == stored(Game, game)


@contextmanager
def unindexed():
    assert signals.post_save.disconnect(search.game_saved, sender=Game)
    try:
        yield
    finally:
        signals.post_save.connect(search.game_saved, sender=Game)


@pytest.mark.parametrize("model", [Action, Game])
def test_nothing_relies_on_the_saves_that_a_move_skips(model):
    assert model.save is Model.save
    assert not signals.pre_save.has_listeners(model)
    # The search index listens for a new name, which no move gives.
    with unindexed():
        assert not signals.post_save.has_listeners(model)


@pytest.mark.parametrize("key", [0, 999_999, 10**30])
def test_a_missing_game_does_not_exist_however_large_its_number(key):
    with pytest.raises(Game.DoesNotExist), locked(key):
        pass


def test_an_update_writes_the_named_fields_of_that_row_alone():
    game, other = GameFactory.create_batch(2, name="before", result=[1])
    deadline = game.created + timedelta(microseconds=1)
    game.name, game.resigned, game.result, game.deadline = "after", [2], None, deadline
    prepared.update(game, ["result", "deadline", "resigned"])
    stored = Game.objects.get(result__isnull=True)
    assert (stored, stored.name, stored.resigned, stored.deadline) == (
        game,
        "before",
        [2],
        deadline,
    )
    assert Game.objects.get(deadline=None) == other
