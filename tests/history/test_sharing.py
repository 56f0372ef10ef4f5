import pytest
from django.contrib.auth.models import AnonymousUser
from django.db import DatabaseError, transaction
from django.test import Client
from django.urls import reverse

from games.clocks import seating
from games.core import play
from games.core.models import Action, Actor, Game
from games.history import importing, sharing
from games.history.access import admit
from games.history.records import record_of
from tests.accounts.factories import UserFactory
from tests.tables import player, start_game


@pytest.fixture
def game(db, client):
    game = start_game()
    play.resign(game.pk, player(game, 2))
    client.force_login(player(game, 1))
    game.refresh_from_db()
    return game


def test_a_revoked_share_link_stops_working_and_the_page_has_a_new_one(game, client):
    replay, old_key = reverse("games:replay", args=[game.pk]), sharing.key_of(game)
    assert Client().get(replay, {"key": old_key}).status_code == 200
    page = client.post(reverse("games:revoke_share", args=[game.pk]), follow=True)
    for path in (replay, reverse("games:replay", args=[game.pk + 1])):
        late = Client().get(path, {"key": old_key})
        assert (late.status_code, "share link no longer works" in late.text) == (404, True)
    assert Client().get(page.context["share_link"]).status_code == 200


def test_a_former_player_gets_no_share_link_and_its_holder_sees_who_sat_when(db):
    game = start_game()
    former = player(game, 1)
    seating.replace(game.pk, 1, UserFactory(), Actor.ADMIN)
    play.resign(game.pk, player(game, 2))
    assert not admit(game.pk, former).may_share
    shared = admit(game.pk, AnonymousUser(), sharing.key_of(game))
    assert [stay.user for stay in shared.visit.former] == [former]


def test_holding_a_share_link_is_not_enough_to_revoke_it(game, client):
    client.force_login(player(start_game(), 1))
    revoke = reverse("games:revoke_share", args=[game.pk], query={"key": sharing.key_of(game)})
    assert client.post(revoke).status_code == 404


def test_deleting_an_import_makes_room_and_leaves_other_logs_guarded(game, client, monkeypatch):
    monkeypatch.setattr(importing, "MAX_IMPORTS", 1)
    owner, record = player(game, 1), record_of(game)
    imported = importing.import_record(record, owner)
    client.post(reverse("games:delete_import", args=[imported.pk]))
    assert list(Game.objects.all()) == [game]
    assert Action.objects.count() == game.seq + 1
    importing.import_record(record, owner)
    with pytest.raises(DatabaseError, match="append-only"), transaction.atomic():
        game.actions.all().delete()


def test_a_share_link_has_the_public_address_however_the_page_was_reached(game, client, settings):
    settings.SITE_URL = "https://atlantis.example.test"
    replay = reverse("games:replay", args=[game.pk])
    assert client.get(replay).context["share_link"].startswith(f"{settings.SITE_URL}{replay}?")
