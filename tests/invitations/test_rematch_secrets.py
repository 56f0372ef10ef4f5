from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection

from games.core.models import Game
from tests.engine.records import ROOT
from tests.tables import GameFactory

[PATH] = ROOT.glob("games/migrations/*_check_the_whole_draw.py")


@pytest.mark.django_db
def test_games_from_before_rematch_secrets_do_not_share_one():
    GameFactory.create_batch(3, rematch_secret="0" * 64)
    backfill = import_module(f"games.migrations.{PATH.stem}").Migration.operations[-1]
    backfill.code(apps, connection.schema_editor())
    assert len(set(Game.objects.values_list("rematch_secret"))) == 3
