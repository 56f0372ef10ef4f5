"""Plays a game of Survive against the site's easy bots: python example_bot.py URL

Needs a token from the site's account page in the environment, as ATLANTIS_TOKEN.
"""

import json
import os
import random
import sys
import time
from urllib.error import HTTPError
from urllib.request import Request, urlopen


def call(path, body=None):
    headers = {"Authorization": f"Bearer {os.environ['ATLANTIS_TOKEN']}"}
    data = None if body is None else json.dumps(body).encode()
    try:
        with urlopen(Request(f"{sys.argv[1].rstrip('/')}/api/v1{path}", data, headers)) as reply:
            return json.load(reply)
    except HTTPError as error:
        problem = json.load(error)
        if problem["code"] == "stale" or problem.get("rule") in ("paused", "game_over"):
            return call(path.replace("/actions", "/view"))
        if error.code != 429:
            sys.exit(problem["message"])
        time.sleep(int(error.headers["Retry-After"]))
        return call(path, body)


def choose(view):
    """Your ideas go here. This lands an explorer when it can, and otherwise plays at random."""
    landings = [action for action in view["legal"] if action.startswith("land")]
    return random.choice(landings or view["legal"])


game = call("/games", {"name": "Example bot", "ruleset": "survive", "size": 3})
path = f"/games/{game['id']}"
for _ in range(2):
    call(f"{path}/bots", {"level": "easy"})
call(f"{path}/start", {})

board = call(f"{path}/view")
while not board["is_over"]:
    if board["view"]["legal"]:
        board = call(f"{path}/actions", {"action": choose(board["view"]), "seq": board["seq"]})
    else:
        time.sleep(0.2)
        board = call(f"{path}/view")
ending = board["halt"] or board["view"]["result"]
print(f"Game {game['id']} is over. I was seat {board['view']['viewer']}:", ending)
