"""The real `manage.py serve`, in a process of its own."""

import hashlib
import os
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path

from django.core.files import locks

from atlantis_site.installation import data_dir
from atlantis_site.serving import static_files

ROOT = Path(__file__).parent.parent
MANAGE = ROOT / "manage.py"
PATIENCE = 90
SHARED = ROOT / ".server_cache"
"""What a first start makes, kept for every test, test process and later run."""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def clean_environment():
    ours = ("ATLANTIS_", "DJANGO_", "DATABASE_URL", "REDIS_URL", "EMAIL_URL")
    kept = {name: text for name, text in os.environ.items() if not name.startswith(ours)}
    # Or each of the suite's hundreds of processes would compile the site again.
    kept.pop("PYTHONDONTWRITEBYTECODE", None)
    return kept


def migrated_database():
    sources = [ROOT / "requirements/run.txt", *sorted(ROOT.glob("*/migrations/*.py"))]
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()
    database = SHARED / f"{digest[:12]}.sqlite3"
    with (SHARED / "lock").open("w") as lock, tempfile.TemporaryDirectory(dir=SHARED) as scratch:
        locks.lock(lock, locks.LOCK_EX)
        for static in SHARED.glob("static-*"):
            if static.stat().st_mtime < time.time() - 24 * 60 * 60:
                shutil.rmtree(static)
        if not database.exists():
            maker = Server(Path(scratch))
            migration = maker.manage("migrate", "--skip-checks")
            assert migration.returncode == 0, migration.stderr
            made = maker.data_dir / "atlantis.sqlite3"
            # Each copy is a site of its own.
            with closing(sqlite3.connect(made, isolation_level=None)) as template:
                template.execute("DELETE FROM atlantis_site_identity")
            made.rename(database)
    return database


class Server:
    """A site on SQLite without Redis, unless `environment` says otherwise.

    With `as_shipped` it starts from nothing, and hashes passwords at their full cost.
    """

    def __init__(self, directory, *, as_shipped=False, **environment):
        self.as_shipped = as_shipped
        self.data_dir = directory / "data"
        self.log = directory / "server.log"
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.process = None
        self.environment = {
            **clean_environment(),
            "ATLANTIS_DATA_DIR": str(self.data_dir),
            **environment,
        }
        if not as_shipped:
            self.environment.setdefault("DJANGO_SETTINGS_MODULE", "tests.server_settings")

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *exception):
        self.kill()

    @property
    def output(self):
        """All that the server has printed, over every start."""
        return self.log.read_text()

    def furnish(self):
        """Spare a first start its migrations, and all but one the collecting of static files."""
        static = SHARED / f"static-{static_files.version(ROOT / 'static')}"
        static.mkdir(parents=True, exist_ok=True)
        static.touch()
        self.data_dir.mkdir(parents=True)
        data_dir.ensure_secret_key(self.data_dir)
        (self.data_dir / "static").symlink_to(static)
        shutil.copyfile(migrated_database(), self.data_dir / "atlantis.sqlite3")

    def start(self):
        if not self.as_shipped and not self.data_dir.exists():
            self.furnish()
        self.process = self.launch()
        deadline = time.monotonic() + PATIENCE
        while not self.is_ready():
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"The server did not start:\n{self.output}")
            time.sleep(0.05)

    def launch(self):
        return self.spawn([MANAGE], env=self.environment)

    def spawn(self, program, **options):
        command = [sys.executable, *program, "serve", "--port", str(self.port)]
        with self.log.open("a") as log:
            return subprocess.Popen(command, cwd=ROOT, stdout=log, stderr=log, **options)

    def stop(self, how=signal.SIGTERM):
        """Ask the server to stop, and return its exit status."""
        self.process.send_signal(how)
        return self.process.wait(PATIENCE)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def is_ready(self):
        try:
            return self.get("/healthz").status == 200
        except OSError:
            return False

    def get(self, path, headers=None):
        """The response, with what it sent as `.body`."""
        connection = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        try:
            connection.request("GET", path, headers=headers or {})
            response = connection.getresponse()
            response.body = response.read()
            return response
        finally:
            connection.close()

    def manage(self, *arguments, cwd=None, **environment):
        """Run another command on this server's data."""
        return subprocess.run(
            [sys.executable, MANAGE, *arguments],
            env={**self.environment, **environment},
            cwd=cwd,
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        )

    def shell(self, code):
        """Run Python on this server's data, and give what it printed."""
        done = self.manage("shell", "--no-imports", "-c", code)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()


@contextmanager
def sound_server(directory, kind=Server, **options):
    """A running `Server`. A traceback in its output fails the test."""
    with kind(directory, **options) as server:
        yield server
    assert "Traceback" not in server.output, server.output
