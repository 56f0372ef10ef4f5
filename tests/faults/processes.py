"""A whole site of the fault run's own: in a scratch directory, on free loopback ports."""

import os
import shutil
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import psycopg

from tests.servers import MANAGE, PATIENCE, clean_environment, free_port


class Process:
    """Its output comes through a pipe, which a limit on file sizes does not stop."""

    def __init__(self, name, command, ready, **options):
        self.name, self.command, self.ready, self.options = name, command, ready, options
        self.lines = []
        self.running = None

    def start(self):
        self.is_ready = threading.Event()
        self.running = subprocess.Popen(
            self.command,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
            **self.options,
        )
        threading.Thread(target=self.read, args=(self.running, self.is_ready), daemon=True).start()

    def read(self, running, is_ready):
        with running.stdout:
            for line in running.stdout:
                self.lines.append(line)
                if self.ready in line:
                    is_ready.set()

    def wait_until_ready(self):
        deadline = time.monotonic() + PATIENCE
        while not self.is_ready.wait(0.1):
            if self.running.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"{self.name} did not start:\n{''.join(self.lines[-30:])}")

    def stop(self, how=signal.SIGKILL):
        if self.running:
            self.running.send_signal(how)
            self.running.wait(PATIENCE)

    def limit_files(self, size, pids=()):
        """Past `size` bytes every write fails, as on a full disk."""
        owner = {key: self.options[key] for key in ("user", "group") if key in self.options}
        for pid in {self.running.pid, *pids}:
            # A short-lived child may have gone already.
            command = ["prlimit", f"--pid={pid}", f"--fsize={size}:"]
            subprocess.run(command, capture_output=True, check=pid == self.running.pid, **owner)

    def count(self, *phrases):
        return sum(any(phrase in line for phrase in phrases) for line in self.lines)


def postgres_program(name):
    debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    return shutil.which(name) or (debian and str(debian[-1])) or sys.exit(f"{name} is missing.")


class Postgres(Process):
    def __init__(self, directory):
        directory.mkdir()
        # PostgreSQL will not run as root.
        owner = {"user": 65534, "group": 65534} if os.geteuid() == 0 else {}
        if owner:
            directory.parent.chmod(0o711)
            shutil.chown(directory, **owner)
        options = {"cwd": directory, "env": {"LC_ALL": "C"}, **owner}
        initdb = [postgres_program("initdb"), "--no-sync", "-Atrust", "-Uatlantis", "-EUTF8", "."]
        subprocess.run(initdb, check=True, stdout=subprocess.DEVNULL, **options)
        port = free_port()
        self.url = f"postgres://atlantis@127.0.0.1:{port}/postgres"
        command = [postgres_program("postgres"), "-D.", "-h127.0.0.1", f"-p{port}", "-k", ""]
        super().__init__("PostgreSQL", command, "ready to accept connections", **options)

    def stop(self, how=signal.SIGQUIT):
        """Without a checkpoint, so that the next start is a recovery from a crash."""
        super().stop(how)

    def of_other_backends(self, expression):
        with psycopg.connect(self.url, autocommit=True) as database:
            query = f"SELECT {expression} FROM pg_stat_activity WHERE pid <> pg_backend_pid()"
            return [value for (value,) in database.execute(f"{query} AND datname IS NOT NULL")]


class Redis(Process):
    def __init__(self, directory):
        port = free_port()
        self.url = f"redis://127.0.0.1:{port}/0"
        command = ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
        super().__init__("Redis", command, "Ready to accept connections", cwd=directory)


class Site:
    """Two web processes and two workers on PostgreSQL and Redis, or one of each on SQLite."""

    def __init__(self, directory, *, many):
        self.environment = clean_environment() | {
            "ATLANTIS_DATA_DIR": str(directory / "data"),
            "ATLANTIS_BOT_PACE": "0",
            "ATLANTIS_BOT_PROCESSES": "1",
        }
        self.postgres = self.redis = None
        if many:
            self.postgres, self.redis = Postgres(directory / "postgres"), Redis(directory)
            self.environment |= {"DATABASE_URL": self.postgres.url, "REDIS_URL": self.redis.url}
        self.ports = [free_port() for _ in range(2 if many else 1)]
        self.webs = [
            self.program(f"web {n}", "Stop it", "serve", "--no-worker", f"--port={port}")
            for n, port in enumerate(self.ports, start=1)
        ]
        self.workers = [
            self.program(f"worker {n}", "is running", "worker")
            for n in range(1, len(self.webs) + 1)
        ]
        self.stores = [self.postgres, self.redis] if many else []

    def program(self, name, ready, *arguments):
        return Process(name, [sys.executable, MANAGE, *arguments], ready, env=self.environment)

    def manage(self, *arguments):
        command = [sys.executable, MANAGE, *arguments]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True)

    def start(self):
        for together in (self.stores, self.webs, self.workers):
            start_together(together)

    def stop(self):
        for process in (*self.workers, *self.webs, *self.stores):
            process.stop()


def start_together(processes):
    for process in processes:
        process.start()
    for process in processes:
        process.wait_until_ready()
