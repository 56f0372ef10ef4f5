import csv
import io
from datetime import UTC, datetime

import pytest
from asgiref.sync import async_to_sync

from games.desk import export
from games.desk.read_only import CappedPaginator
from games.moderation.models import Report
from tests.accounts.factories import UserFactory
from tests.desk.pages import text_of, url
from tests.tables import GameFactory, start_game

MAY = datetime(2020, 5, 1, 23, 30, tzinfo=UTC)


def listed(client, **query):
    return [
        game.name for game in client.get(url("game_changelist", **query)).context["cl"].result_list
    ]


def exported(client, **query):
    async def read(response):
        return [chunk async for chunk in response.streaming_content]

    chunks = async_to_sync(read)(client.get(url("game_export", **query)))
    return list(csv.DictReader(io.StringIO(b"".join(chunks).decode("utf-8-sig"))))


def test_games_are_found_in_every_way(client, moderator):
    played = start_game(users=[UserFactory(username="Bo B"), "easy"], name="played")
    GameFactory(name="old", ruleset="escape", status="running", created=MAY, updated=MAY)
    Report.objects.create(game=GameFactory(name="reported", status="finished"))
    Report.objects.create(game=played, answered=MAY)
    for query, found in [
        ({}, ["reported", "played", "old"]),
        ({"o": "2"}, ["reported", "played", "old"]),
        ({"q": " bo b"}, ["played"]),
        ({"q": f"#{played.pk}"}, ["played"]),
        ({"q": "old"}, ["old"]),
        ({"q": "9" * 30}, []),
        ({"status__exact": "running", "ruleset": "survive"}, ["played"]),
        ({"from": "2020-05-02", "until": ""}, ["played"]),
        ({"player": played.host_id}, ["played"]),
        ({"trouble": "stalled"}, ["old"]),
        ({"trouble": "reported"}, ["reported"]),
        ({"trouble": "ever-reported"}, ["reported", "played"]),
    ]:
        assert listed(client, **query) == found, query
        assert [row["name"] for row in exported(client, **query)] == found, query


@pytest.mark.parametrize(
    "query",
    [
        {"player": "x"},
        {"player": "0"},
        {"from": "soon"},
        {"ruleset": "\0"},
        {"status__exact": "\0"},
    ],
)
def test_a_bad_filter_is_refused(client, moderator, query):
    assert client.get(url("game_changelist", **query)).status_code in (302, 400)
    assert client.get(url("game_export", **query)).status_code == 400


def test_a_list_stops_counting_and_says_so(client, moderator, monkeypatch):
    monkeypatch.setattr(CappedPaginator, "most", 3)
    GameFactory.create_batch(5)
    page = text_of(client, url("game_changelist"))
    assert "3 games" in page
    assert "there may be more" in page


def test_an_export_has_every_game_once_however_many_batches(client, moderator, monkeypatch):
    monkeypatch.setattr(export, "BATCH", 2)
    games = GameFactory.create_batch(5, created=MAY)
    assert [int(row["id"]) for row in exported(client)] == [game.pk for game in games[::-1]]
