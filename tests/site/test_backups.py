"""Between real commands: SQLite to the suite's kind of database, and back."""

import gzip
import json
import stat

import pytest

from tests.servers import Server

FILL = """
from django.contrib.auth.models import Permission
from django.test import Client
from accounts import tokens
from tests.tables import play_until, player, start_game
play_until(game := start_game(name="Zoë & co"))
play_until(start_game(ruleset="escape"), lambda state: state.turn > 2)
user = player(game, 1)
user.user_permissions.add(Permission.objects.get(codename="view_game"))
tokens.issue(user, "bot")
Client().force_login(user)
"""
CARRY_ON = """
from django.db import IntegrityError
from accounts.models import User
from games.models import Action, Game
from tests.tables import play_until, start_game
play_until(Game.objects.get(ruleset="escape"), lambda state: state.turn > 3)
print(start_game(users=[User.objects.create_user("ada"), "easy"]).pk)
try:
    Action.objects.update(notation="done")
except IntegrityError as error:
    print(error)
"""
BUSY = "from tests.tables import start_game; [start_game(users=['easy'] * 4) for _ in range(6)]"


def run(site, *arguments):
    result = site.manage(*arguments)
    assert result.returncode == 0, result.stderr
    return result.stdout


def contents(path):
    header, *lines = map(json.loads, gzip.decompress(path.read_bytes()).splitlines())
    tables = {}
    for line in lines[:-1]:
        if isinstance(line, dict):
            rows = tables[line["model"]] = []
        else:
            rows.append(line)
    return header["secret_key"], tables


@pytest.fixture(scope="module")
def backup(tmp_path_factory):
    directory = tmp_path_factory.mktemp("first")
    site = Server(directory)
    site.furnish()
    site.shell(FILL)
    run(site, "backup", directory / "site.backup")
    return directory / "site.backup"


def test_everything_comes_back_on_either_database_and_play_goes_on(backup, tmp_path, database_url):
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    key, tables = contents(backup)
    assert all(tables[name] for name in ("accounts.user_user_permissions", "sessions.session"))
    second, third = Server(tmp_path / "2", DATABASE_URL=database_url), Server(tmp_path / "3")
    run(second, "restore", backup)
    run(second, "backup", tmp_path / "again")
    run(third, "restore", tmp_path / "again")
    run(third, "backup", tmp_path / "again")
    assert contents(tmp_path / "again") == (key, tables)
    printed = second.shell(CARRY_ON)
    assert printed.startswith("3\nthe action log is append-only")
    assert "Games checked: 3. All are sound" in run(second, "verify_games")


def test_data_is_replaced_only_when_told_and_only_by_a_whole_backup(backup, tmp_path, database_url):
    site = Server(tmp_path, DATABASE_URL=database_url)
    run(site, "restore", backup)
    site.shell(CARRY_ON)
    assert "--overwrite" in site.manage("restore", backup).stderr

    text, bad = gzip.decompress(backup.read_bytes()), tmp_path / "bad"
    checksum = backup.read_bytes()[-8:]
    garbled = gzip.compress(text.replace(b'"accounts.user"', b'"accounts.usex"'))[:-8] + checksum
    for damaged, reason in [
        (b"a shopping list", "is not a backup"),
        (backup.read_bytes()[:-200], "is damaged"),
        (garbled, "is damaged"),
        (gzip.compress(text[: text.rindex(b"{")]), "is incomplete"),
        (gzip.compress(text.replace(b'"format":1', b'"format":2', 1)), "a later version"),
    ]:
        bad.write_bytes(damaged)
        assert reason in site.manage("restore", "--overwrite", bad).stderr
    assert "Games checked: 3" in run(site, "verify_games")

    run(site, "restore", "--overwrite", backup)
    assert "Games checked: 2" in run(site, "verify_games")


def test_a_backup_from_before_a_migration_is_migrated_as_it_is_restored(tmp_path, database_url):
    old, new = Server(tmp_path / "old"), Server(tmp_path / "new", DATABASE_URL=database_url)
    old.furnish()
    old.shell(BUSY)
    run(old, "migrate", "admin", "0001")
    run(old, "migrate", "atlantis_site", "zero")
    run(old, "backup", tmp_path / "backup")
    run(new, "restore", tmp_path / "backup")
    run(new, "migrate", "--check")
    assert "Games checked: 6. All are sound" in run(new, "verify_games")


def test_a_backup_is_of_one_moment_while_games_run(tmp_path, database_url):
    with Server(tmp_path, DATABASE_URL=database_url, ATLANTIS_BOT_PACE="0") as server:
        server.shell(BUSY)
        for name in ("earlier", "later"):
            run(server, "backup", tmp_path / name)
        assert "is not a backup" in server.manage("backup", server.data_dir / "secret_key").stderr
    earlier, later = (contents(tmp_path / name)[1]["games.action"] for name in ("earlier", "later"))
    assert len(earlier) < len(later)
    copy = Server(tmp_path / "copy")
    run(copy, "restore", tmp_path / "earlier")
    assert "All are sound" in run(copy, "verify_games")


def test_another_django_sites_database_is_not_overwritten_unasked(tmp_path):
    ours, theirs = Server(tmp_path / "ours"), Server(tmp_path / "theirs")
    ours.furnish()
    run(ours, "backup", tmp_path / "backup")
    run(theirs, "migrate", "sessions")
    assert "--overwrite" in theirs.manage("restore", tmp_path / "backup").stderr
