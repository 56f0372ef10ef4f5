import signal
import stat
import subprocess
import sys

import pytest

from atlantis_site.installation import private_files
from tests.servers import ROOT

KILLED_WHILE_WRITING = """
import os, pathlib, signal, sys
from atlantis_site.installation import private_files
with getattr(private_files, sys.argv[1])(pathlib.Path(sys.argv[2])) as file:
    file.write(b"a secret")
    file.flush()
    os.kill(os.getpid(), signal.SIGKILL)
"""


@pytest.mark.parametrize("way", ["creating", "replacing"])
def test_a_killed_writer_leaves_nothing(tmp_path, way):
    command = [sys.executable, "-c", KILLED_WHILE_WRITING, way, tmp_path / "file"]
    assert subprocess.run(command, cwd=ROOT).returncode == -signal.SIGKILL
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("is_linux", [True, False])
def test_a_file_is_private_and_only_replacing_replaces_it(tmp_path, monkeypatch, is_linux):
    if not is_linux:
        monkeypatch.setattr(private_files, "_link", lambda file, path: False)
    path = tmp_path / "file"
    for way, written, found in [
        (private_files.creating, b"first", b"first"),
        (private_files.creating, b"second", b"first"),
        (private_files.replacing, b"third", b"third"),
    ]:
        with way(path) as file:
            file.write(written)
        assert (path.read_bytes(), stat.S_IMODE(path.stat().st_mode)) == (found, 0o600)
        assert list(tmp_path.iterdir()) == [path]


def test_a_sweep_takes_dead_writers_drafts_and_no_live_ones(tmp_path):
    (tmp_path / f"{private_files.DRAFT}dead").touch()
    with private_files._nameless(tmp_path) as file, private_files._draft(file, tmp_path) as live:
        private_files.sweep(tmp_path)
        assert list(tmp_path.iterdir()) == [live]
