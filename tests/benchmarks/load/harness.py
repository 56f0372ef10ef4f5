"""Starts the servers, hands jobs to the driver, and sums up what it timed."""

import json
import random
import shutil
import statistics
import subprocess
import sys
import uuid
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import msgspec

from games.engine import rulesets
from games.engine.chance import Chance
from tests.servers import MANAGE, ROOT, free_port

HERE = Path(__file__).parent
PAUSE_MS = 25
"""Between the moves of a game that is timed alone: long enough for a server to fall idle."""
PATIENCE = 1200


@cache
def node_project():
    """The scripts beside their packages, which are installed on first use."""
    project = ROOT / ".peer_cache"
    project.mkdir(exist_ok=True)
    for file in [HERE / "package.json", *HERE.glob("*.cjs")]:
        shutil.copy(file, project)
    install = ["npm", "install", "--silent", "--no-audit", "--no-fund", "--no-package-lock"]
    subprocess.run(install, cwd=project, check=True, stdout=sys.stderr)
    return project


@dataclass(frozen=True)
class Run:
    games: list
    seconds: float
    memory: list
    """Each server's resident kilobytes at the end."""

    @property
    def times(self):
        return [time for game in self.games for time in game["times"]]

    @property
    def median_ms(self):
        return statistics.median(self.times)

    @property
    def p99_ms(self):
        return statistics.quantiles(self.times, n=100)[-1]

    @property
    def moves_a_second(self):
        return len(self.times) / self.seconds

    @property
    def bytes_a_seat(self):
        return sum(game["bytes"] for game in self.games) / len(self.times) / 4


def drive(server, tables, *, together=False, idle=(), pids=(), pause=PAUSE_MS):
    job = {"server": server, "tables": tables, "together": together, "idle": idle, "pids": pids}
    done = subprocess.run(
        ["node", "driver.cjs"],
        cwd=node_project(),
        input=json.dumps(job | {"pause": 0 if together else pause}),
        stdout=subprocess.PIPE,
        text=True,
        check=True,
        timeout=PATIENCE,
    )
    return Run(**json.loads(done.stdout))


def our_tables(servers, count, moves_left=None):
    """Four-player games of Survive. With several servers, each game's seats are spread on them."""
    file = servers[0].data_dir / "tables.json"
    code = f"from {__package__}.staging import stage; stage({count}, {moves_left}, {str(file)!r})"
    command = [sys.executable, MANAGE, "shell", "--no-imports", "-c", code]
    subprocess.run(command, env=servers[0].environment, check=True, timeout=PATIENCE)
    origins = [servers[seat % len(servers)].url for seat in range(4)]
    return [table | {"origins": origins} for table in json.loads(file.read_text())]


def peer_tables(url, like):
    """As many games as `like`, each as long."""
    rng = random.Random(0)
    return [
        {
            "id": uuid.uuid4().hex,
            "seq": 0,
            "origins": [url] * 4,
            "moves": [
                (index // 3 % 4, [rng.randrange(40), rng.randrange(40)])
                for index in range(len(table["moves"]))
            ],
        }
        for table in like
    ]


def first_turn():
    """A real position, from which the peer's game takes its pieces."""
    rules = rulesets.named("survive")
    chance = Chance.repeatable(rules)
    state = rules.start(4, [], chance.layout())
    while not state.turn:
        state, _ = rules.apply(state, state.seat, state.choices[0], chance.roll)
    return msgspec.json.encode(rules.describe(state))


@contextmanager
def peer(directory, *, on_disk):
    position, port = directory / "position.json", free_port()
    position.write_bytes(first_turn())
    command = ["node", "peer_server.cjs", str(port), position, *[directory / "peer"] * on_disk]
    with subprocess.Popen(command, cwd=node_project(), stdout=subprocess.PIPE, text=True) as server:
        try:
            assert "ready\n" in server.stdout, "The peer did not start."
            yield f"http://127.0.0.1:{port}"
        finally:
            server.kill()
