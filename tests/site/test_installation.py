"""Which commands may make a site, and who may read what they make."""

import os
import stat
import subprocess
import sys

import pytest

from tests.servers import PATIENCE, ROOT, Server, sound_server

SIMULATE = ["simulate", "--ruleset=escape", "--bots=easy,easy", "--games=1", "--seed=1"]


@pytest.mark.parametrize(
    "command", ["backup file", "createsuperuser", "worker", "reset_link ada", "migrate --check"]
)
def test_a_command_says_that_there_is_no_site_and_makes_none(tmp_path, database_url, command):
    site = Server(tmp_path, DATABASE_URL=database_url)
    result = site.manage(*command.split(), cwd=tmp_path)
    assert (result.returncode, "There is no site in" in result.stderr) == (1, True)
    assert "Traceback" not in result.stderr
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("command", ["backup --help", "check", "makemigrations --check"])
def test_a_command_that_needs_no_site_makes_none_in_an_empty_directory(tmp_path, command):
    result = Server(tmp_path).manage(*command.split(), ATLANTIS_DATA_DIR=str(tmp_path))
    assert (result.returncode, result.stderr) == (0, "")
    assert list(tmp_path.iterdir()) == []


def test_another_server_makes_no_site_either(tmp_path):
    command = [sys.executable, "-m", "daphne", "atlantis_site.asgi:application"]
    environment = Server(tmp_path).environment
    result = subprocess.run(
        command, cwd=ROOT, env=environment, capture_output=True, text=True, timeout=PATIENCE
    )
    assert result.stderr.startswith("There is no site in")
    assert list(tmp_path.iterdir()) == []


def test_a_changed_key_becomes_the_sites_once_it_is_served(tmp_path):
    site = Server(tmp_path)
    site.furnish()
    site.manage("migrate")
    site.environment["ATLANTIS_SECRET_KEY"] = "$a new key"
    assert "ATLANTIS_SECRET_KEY is not this database's" in site.manage("worker").stderr
    with site:
        assert "everyone is signed out" in site.output
    assert site.manage("backup", tmp_path / "backup").returncode == 0


@pytest.fixture
def open_umask():
    former = os.umask(0o022)
    yield
    os.umask(former)


def open_to_others(directory):
    return [path for path in directory.rglob("*") if path.stat().st_mode & 0o077]


def test_all_that_is_written_is_private_and_what_was_not_becomes_so(tmp_path, open_umask):
    data = tmp_path / "data"
    data.mkdir()
    with sound_server(tmp_path, as_shipped=True) as server:
        assert (data / "atlantis.sqlite3-wal").exists()
        assert open_to_others(data) == []
        server.manage(*SIMULATE, "--records", data / "records")
        assert (any(data.glob("records/*")), open_to_others(data)) == (True, [])
        server.kill()
        for path in {*data.rglob("*")} - {data / "records", *data.glob("records/*")}:
            path.chmod(0o755 if path.is_dir() else 0o644)
        server.start()
        assert open_to_others(data) == []
    assert stat.S_IMODE(data.stat().st_mode) == 0o755


def test_a_database_outside_the_data_directory_is_private_too(tmp_path, open_umask):
    site = Server(tmp_path, DATABASE_URL=f"sqlite:///{tmp_path}/site.db")
    assert site.manage("migrate", "sessions").returncode == 0
    assert ((tmp_path / "site.db").exists(), open_to_others(tmp_path)) == (True, [])
