from importlib import import_module

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

from games.clocks import votes
from games.inbox.models import News
from games.notices.models import Destination, Notice
from tests.tables import start_game

MIGRATION = import_module("games.migrations.0012_notices_deliver_news")


@pytest.fixture
def old_apps(transactional_db):
    """Today's models, with the column that the next migration drops."""
    loader = MigrationExecutor(connection).loader
    by = loader.project_state(("games", "0011_inbox")).models["games", "notice"].fields["by"]
    state = loader.project_state()
    state.add_field("games", "notice", "by", by.clone(), preserve_default=True)
    apps = state.apps
    notice = apps.get_model("games", "Notice")
    with connection.schema_editor() as editor:
        editor.add_field(notice, notice._meta.get_field("by"))
    yield apps
    with connection.schema_editor() as editor:
        editor.remove_field(notice, notice._meta.get_field("by"))


def test_notices_that_waited_at_an_upgrade_are_still_sent(old_apps, ada, bob, mailroom, later):
    game = start_game(users=[ada, bob], name="Reef")
    votes.agree(game.pk, ada, "stop")
    News.objects.all().delete()
    Notice.objects.all().delete()
    to_bob = {"user_id": bob.pk, "destination_id": bob.destinations.get().pk, "transport": "mail"}
    for kind, occasion, seq in [("started", "", 0), ("vote", "stop 0", 1)]:
        old_apps.get_model("games", "Notice").objects.create(
            game_id=game.pk, kind=kind, occasion=occasion, seq=seq, due=timezone.now(), **to_bob
        )
    MIGRATION.give_waiting_notices_their_news(old_apps, None)
    later(minutes=1)
    assert sorted(mailroom.subjects(bob)) == ["Reef has started", "Your vote is wanted in Reef"]
    assert bob.news.get(kind="vote_opened").person == ada


def test_new_choices_are_on_only_beside_those_like_them(old_apps, ada, bob):
    ada.destinations.update(kinds=["turn"])
    bob.destinations.update(kinds=[])
    MIGRATION.offer_new_choices(old_apps, None)
    assert [one.kinds for one in Destination.objects.order_by("pk")] == [["turn", "clock"], []]
