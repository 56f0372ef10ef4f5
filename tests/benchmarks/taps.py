"""The gestures that a phone needs for the normal bot's turns, confirmations included. Needs Node.

.venv/bin/python tests/benchmarks/taps.py [--games 3]
"""

# ruff: noqa: E402 - the imports need Django to be set up

import argparse
import json
import os
import random
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2]))

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from games import bots
from games.core.snapshots import Snapshot
from games.drawing.figures import figures
from games.engine import rulesets
from games.engine.chance import Chance
from games.engine.course import Course
from games.engine.hexes import HEXES
from games.screen.screen import Screen
from games.table.page import reach_response
from tests.screen.games import visit


def row_of(now, action):
    """What the deciding seat's page knows, and the figure that its action moves."""
    screen = Screen(visit(4, now.state.seat), now)
    places = {
        name: figure.place.on + " aboard" * figure.place.is_aboard
        for name, figure in figures(screen.scene).items()
    }
    routes = json.loads(reach_response(now, now.state.seat).content)["routes"]
    figure = getattr(action, "explorer", None)
    if origin := getattr(action, "origin", None):
        kind = getattr(action, "creature", None) or getattr(action, "back", "ship")
        here = (name for name, on in places.items() if on == origin)
        figure = next(name for name in here if name.startswith(kind.removeprefix("move-")))
    position = screen.facts | {"places": places, "routes": routes}
    return {"action": str(action), "figure": figure, "position": position}


def turns_of(rules, seed):
    """Each turn's own decisions. Standing orders answer attacks, and set-up is no turn."""
    chance, rng, turns = Chance.repeatable(rules, seed), random.Random(seed), defaultdict(list)
    now = Snapshot.first(Course(rules, rules.start(4, [], chance.layout())))
    while not (state := now.state).result:
        seat = state.seat
        action = bots.choose("normal", rules, now.view(seat), rules.memory(state, seat), rng)
        if state.turn and state.step != "defend":
            turns[state.turn].append(row_of(now, action))
        now = now.played(seat, *now.course.after(seat, action, chance.roll), "player")
    # A seat with nobody left to move would flatter the mean.
    return [rows for rows in turns.values() if any(row["figure"] for row in rows)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3)
    games = parser.parse_args().games
    for name in rulesets.CURRENT:
        turns = [turn for seed in range(games) for turn in turns_of(rulesets.named(name), seed)]
        print(f"{name}, {len(turns)} turns", flush=True)
        job = json.dumps({"hexes": HEXES, "turns": turns})
        script = Path(__file__).parents[1] / "scripts" / "count-taps.js"
        subprocess.run(["node", script], input=job, text=True, check=True)


if __name__ == "__main__":
    main()
