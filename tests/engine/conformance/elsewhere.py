"""Replays games in a process of its own, where sets iterate in another order."""

import hashlib
import os
import pickle
import subprocess
import sys
from pathlib import Path

from msgspec.structs import astuple

from games.engine.notation import parse
from tests.engine.conformance.playthrough import Playthrough


def fingerprint(state, events):
    fields = [sorted(value) if isinstance(value, frozenset) else value for value in astuple(state)]
    return hashlib.sha256(repr([fields, events]).encode()).hexdigest()


def replay_elsewhere(games):
    """The fingerprint of each game's last state and of all its events."""
    logs = [(game.table, [(ply.seat, str(ply.action)) for ply in game.plies]) for game in games]
    other_seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    done = subprocess.run(
        [sys.executable, "-m", __name__],
        input=pickle.dumps(logs),
        capture_output=True,
        cwd=Path(__file__).parents[3],
        env=os.environ | {"PYTHONHASHSEED": other_seed},
    )
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout.decode().split()


def _replay(table, log):
    game = Playthrough(table)
    state, happened = game.opening, []
    for seat, text in log:
        state, events = game.apply(state, seat, parse(text))
        happened += events
    return fingerprint(state, happened)


if __name__ == "__main__":
    for table, log in pickle.load(sys.stdin.buffer):
        print(_replay(table, log))
