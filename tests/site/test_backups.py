"""Between real commands: SQLite to the suite's kind of database, and back."""

import gzip
import json
import sqlite3
import stat
from contextlib import closing

import pytest

from atlantis_site.installation import data_dir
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
from games.core.models import Action
from games.core.models import Game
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
    run(site, "migrate")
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


def as_first_released(backup, path, key=None):
    """The same site, from before it had an identity."""
    header, *lines = map(json.loads, gzip.decompress(backup.read_bytes()).splitlines())
    header["migrations"] = [each for each in header["migrations"] if each[0] != "atlantis_site"]
    header["secret_key"] = key or header["secret_key"]
    [at] = [n for n, line in enumerate(lines) if "atlantis_site.identity" in str(line)]
    del lines[at : at + 2]
    lines[-1]["rows"] -= 1
    text = "".join(json.dumps(line, separators=(",", ":")) + "\n" for line in [header, *lines])
    path.write_bytes(gzip.compress(text.encode()))
    return path


def test_a_backup_takes_no_key_but_its_databases_own(backup, tmp_path, database_url):
    url = database_url or f"sqlite:///{tmp_path}/elsewhere/site.db"
    site, astray = (Server(tmp_path / name, DATABASE_URL=url) for name in ("site", "astray"))
    run(site, "restore", backup)
    assert "There is no secret key" in astray.manage("backup", tmp_path / "new").stderr
    run(astray, "migrate")
    assert not astray.data_dir.exists()

    data_dir.create(astray.data_dir)
    data_dir.ensure_secret_key(astray.data_dir)
    assert "not this database's secret key" in astray.manage("backup", tmp_path / "new").stderr
    # Without its identity, as the first release left it, its sessions tell.
    run(site, "migrate", "atlantis_site", "zero")
    assert "not this database's secret key" in astray.manage("backup", tmp_path / "new").stderr
    assert not (tmp_path / "new").exists()
    run(site, "backup", tmp_path / "new")


def test_a_backup_gives_way_only_to_one_of_the_same_site(backup, tmp_path):
    good = tmp_path / "good"
    good.write_bytes(backup.read_bytes())
    early = as_first_released(backup, tmp_path / "early")
    before = good.read_bytes(), early.read_bytes()
    # The same key does not make it the same site: the database may have been lost.
    other = Server(tmp_path / "other", ATLANTIS_SECRET_KEY=contents(backup)[0])
    other.furnish()
    assert "this site has none" in other.manage("backup", good).stderr
    other.shell(BUSY)
    for path in (good, early):
        assert "backup of another site" in other.manage("backup", path).stderr
    assert (good.read_bytes(), early.read_bytes()) == before

    heir = Server(tmp_path / "heir")
    run(heir, "restore", early)
    run(heir, "backup", early)


def test_restoring_never_loses_a_key(backup, tmp_path):
    site, key = Server(tmp_path), contents(backup)[0]
    site.furnish()
    former = data_dir.secret_key(site.data_dir)
    printed = run(site, "restore", backup)
    [kept] = site.data_dir.glob("secret_key.replaced-*")
    assert (kept.read_text(), str(kept) in printed) == (former, True)

    run(site, "restore", "--overwrite", as_first_released(backup, tmp_path / "cron", "made up"))
    assert data_dir.secret_key(site.data_dir) == key


def with_a_stale_journal(database):
    with closing(sqlite3.connect(database.with_name("other"), isolation_level=None)) as other:
        other.executescript("CREATE TABLE t (x); PRAGMA journal_mode=WAL; INSERT INTO t VALUES (1)")
        journal = database.with_name("other-wal").read_bytes()
    database.with_name(f"{database.name}-wal").write_bytes(journal)


def overwrite(database, at):
    with database.open("r+b") as file:
        file.seek(at)
        file.write(b"garbage " * 4096)


DAMAGE = {
    "header": lambda database: overwrite(database, 0),
    "middle": lambda database: overwrite(database, database.stat().st_size // 8192 * 4096),
    "truncated": lambda database: database.write_bytes(database.read_bytes()[:50_000]),
    "journal": with_a_stale_journal,
    "journal alone": lambda database: (with_a_stale_journal(database), database.unlink()),
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_database_is_set_aside_for_a_sound_backup(backup, tmp_path, kind):
    site = Server(tmp_path)
    site.furnish()
    DAMAGE[kind](site.data_dir / "atlantis.sqlite3")
    damaged = {path.name: path.read_bytes() for path in site.data_dir.glob("atlantis.sqlite3*")}
    if kind == "header":
        assert "restore --overwrite" in site.manage("verify_games").stderr
        assert "add --overwrite" in site.manage("restore", backup).stderr
        assert "not a backup" in site.manage("restore", "--overwrite", __file__).stderr
        assert not list(site.data_dir.glob("damaged-*"))

    printed = run(site, "restore", "--overwrite", backup)
    [shelf] = site.data_dir.glob("damaged-*")
    assert str(shelf) in printed
    assert {name: (shelf / name).read_bytes() for name in damaged} == damaged
    with closing(sqlite3.connect(site.data_dir / "atlantis.sqlite3")) as restored:
        assert restored.execute("SELECT count(*) FROM games_game").fetchone() == (2,)
