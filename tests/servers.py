"""The real `manage.py serve`, in a process of its own."""

import os
import signal
import socket
import subprocess
import sys
import time
from http.client import HTTPConnection
from pathlib import Path

MANAGE = Path(__file__).parent.parent / "manage.py"
PATIENCE = 90


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Server:
    """A site as a new user gets it: SQLite and no Redis, unless `environment` says otherwise."""

    def __init__(self, directory, **environment):
        self.data_dir = directory / "data"
        self.log = directory / "server.log"
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.process = None
        ours = ("ATLANTIS_", "DJANGO_", "DATABASE_URL", "REDIS_URL", "EMAIL_URL")
        inherited = {name: text for name, text in os.environ.items() if not name.startswith(ours)}
        self.environment = {**inherited, "ATLANTIS_DATA_DIR": str(self.data_dir), **environment}

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *exception):
        self.kill()

    @property
    def output(self):
        """All that the server has printed, over every start."""
        return self.log.read_text()

    def start(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [sys.executable, MANAGE, "serve", "--port", str(self.port)],
                env=self.environment,
                stdout=log,
                stderr=subprocess.STDOUT,
            )
        deadline = time.monotonic() + PATIENCE
        while not self.is_ready():
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"The server did not start:\n{self.output}")
            time.sleep(0.05)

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

    def manage(self, *arguments, **environment):
        """Run another command on this server's data."""
        return subprocess.run(
            [sys.executable, MANAGE, *arguments],
            env={**self.environment, **environment},
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        )
