from datetime import timedelta

import pytest
from django.forms.models import model_to_dict

from games.core import prepared
from games.core.locking import locked
from games.core.models import Game
from tests.tables import GameFactory

pytestmark = pytest.mark.django_db


def test_a_prepared_select_reads_what_the_orm_does():
    GameFactory()
    game = GameFactory(options=["open_values"], result={"scores": [1]}, is_public=True)
    with locked(game.pk) as found:
        assert model_to_dict(found) == model_to_dict(Game.objects.get(pk=game.pk))
        assert (found.created, found.is_public) == (game.created, True)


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
