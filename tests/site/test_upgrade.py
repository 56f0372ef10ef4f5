"""What the first release stored opens whole, and its games go on.

Both fixtures are one site, made by that release: finished, rated, imported and running games, a
lobby, a guest, chat, notes, a vote, a vacation, a report, a block, a token and a session.
"""

import gzip
import json

import pytest

from tests.servers import ROOT, Server

FIXTURES = ROOT / "tests/fixtures/first-release"
KEY = "first-release"
PLAY_ON = """
from django.contrib.sessions.models import Session
from django.core.management import call_command
from accounts.models import User
from games.engine.proof import proof_of
from games.history.records import record_of
from games.core.models import Game
from games.lobby import services as lobby
from games.search.services import matching
from tests.tables import play_until

red = User.objects.get(username="red")
assert red.check_password("correct horse battery")
assert Session.objects.get().get_decoded()["_auth_user_id"] == str(red.pk)
assert red in User.objects.partly_named("RÉ")
assert [game.name for game in matching(Game.objects.all(), "UNNIN")] == ["running"]
lobby.start(Game.objects.get(name="lobby").pk, red)
for game in Game.objects.filter(name__in=["running", "live", "lobby"]):
    assert play_until(game).result
for game in Game.objects.filter(status="finished"):
    assert proof_of(record_of(game), game.rules).fault is None
call_command("verify_games")
"""


def rows_in(backup):
    _header, *lines, _end = map(json.loads, gzip.decompress(backup.read_bytes()).splitlines())
    rows = {}
    for line in lines:
        if isinstance(line, dict):
            table = line
        else:
            rows[table["model"], line[0]] = dict(zip(table["fields"], line, strict=True))
    return rows


def from_its_database(site):
    site.data_dir.mkdir()
    packed = (FIXTURES / "atlantis.sqlite3.gz").read_bytes()
    (site.data_dir / "atlantis.sqlite3").write_bytes(gzip.decompress(packed))
    (site.data_dir / "secret_key").write_text(KEY)
    return site.manage("migrate")


def from_its_backup(site):
    return site.manage("restore", FIXTURES / "site.backup")


@pytest.mark.parametrize("upgrade", [from_its_database, from_its_backup])
def test_every_stored_value_is_kept_and_the_games_are_played_to_their_end(
    upgrade, tmp_path, database_url
):
    site = Server(tmp_path, DATABASE_URL=database_url if upgrade is from_its_backup else "")
    for step in (upgrade(site), site.manage("backup", tmp_path / "now.backup")):
        assert step.returncode == 0, step.stderr
    before, after = rows_in(FIXTURES / "site.backup"), rows_in(tmp_path / "now.backup")
    assert len(before) == 430
    before["games.destination", 1]["kinds"] += ["clock", "lobby", "admin"]
    assert {key: {field: after[key][field] for field in before[key]} for key in before} == before
    assert site.shell(PLAY_ON) == "Games checked: 7. All are sound."
