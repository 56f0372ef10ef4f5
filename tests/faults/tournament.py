"""Plays a whole tournament through the API of a running site, whose workers are killed on the way.

python -m tests.faults.tournament {one,many} [--players 40] [--rounds 4]

`one` is on SQLite, and `many` on PostgreSQL and Redis. The easy bot chooses every player's moves.
"""

import argparse
import json
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from itertools import combinations
from pathlib import Path
from random import Random

import msgspec

from games import bots
from games.engine import rulesets
from games.engine.notation import parse
from games.engine.state import View
from tests.faults.processes import Site, start_together
from tests.servers import PATIENCE

TABLE = {"ruleset": "escape", "options": ["short_game"], "size": 4, "days": 1, "is_rated": True}
MAKE_ACCOUNTS = """
import json
from accounts import tokens
from accounts.models import User

users = [User.objects.create_user(f"player{{number}}") for number in range({count})]
print(json.dumps({{user.username: tokens.issue(user, "run") for user in users}}))
"""


class Club:
    def __init__(self, site, count):
        made = site.manage("shell", "--no-imports", "-c", MAKE_ACCOUNTS.format(count=count + 1))
        self.site, self.tokens = site, json.loads(made.stdout)
        self.organiser, *self.players = self.tokens

    def ask(self, name, path, body=None):
        """With a body it is a POST. Each player keeps to one of the web processes."""
        port = self.site.ports[list(self.tokens).index(name) % len(self.site.ports)]
        headers = {
            "Authorization": f"Bearer {self.tokens[name]}",
            "Content-Type": "application/json",
        }
        method, text = ("GET", None) if body is None else ("POST", json.dumps(body))
        connection = HTTPConnection("127.0.0.1", port, timeout=PATIENCE)
        try:
            connection.request(method, f"/api/v1{path}", text, headers)
            response = connection.getresponse()
            answer = json.load(response)
        finally:
            connection.close()
        assert response.status == 200, (path, answer)
        return answer

    def play(self, table):
        """To its end, and gives the number of actions and the scores."""
        path, rng, rules = (
            f"/games/{table['game']}",
            Random(table["game"]),
            rulesets.named("escape"),
        )
        name = table["players"][0]
        board = self.ask(name, f"{path}/view")
        while not board["is_over"]:
            if legal := board["view"]["legal"]:
                view = msgspec.convert(board["view"] | {"legal": []}, View, str_keys=True)
                view = msgspec.structs.replace(view, legal=tuple(map(parse, legal)))
                action = str(bots.choose("easy", rules, view, {}, rng))
                board = self.ask(name, f"{path}/actions", {"seq": board["seq"], "action": action})
            else:
                name = table["players"][board["view"]["seat"] - 1]
                board = self.ask(name, f"{path}/view")
        return board["seq"], self.ask(name, path)["result"]["scores"]

    def when(self, path, holds, pause=0.2):
        deadline = time.monotonic() + PATIENCE
        while not holds(now := self.ask(self.organiser, path)):
            assert time.monotonic() < deadline, f"The tournament did not go on: {now}"
            time.sleep(pause)
        return now


def started(number, tournament):
    """How many of that round's tables have a game, and how many it has."""
    rounds = tournament["rounds"]
    games = (
        [table["game"] for table in rounds[number - 1]["tables"]] if rounds[number - 1 :] else []
    )
    return sum(map(bool, games)), len(games)


def run(club, rounds):
    made = club.ask(club.organiser, "/tournaments", {"name": "Cup", "rounds": rounds} | TABLE)
    path, earned = f"/tournaments/{made['id']}", Counter()
    for name in club.players:
        club.ask(name, f"{path}/join", {"invite": made["invite"]})
    now = club.ask(club.organiser, f"{path}/start", {})
    for number in range(1, rounds + 1):
        if number == 2:
            kill_the_workers(club, path)
        if number > 1:
            now = club.when(
                path, lambda now, n=number: 0 < started(n, now)[0] == started(n, now)[1]
            )
        tables = now["rounds"][number - 1]["tables"]
        assert sorted(name for table in tables for name in table["players"]) == sorted(club.players)
        with ThreadPoolExecutor(len(tables)) as pool:
            played = list(pool.map(club.play, tables))
        for table, (_actions, scores) in zip(tables, played, strict=True):
            for name, own in zip(table["players"], scores, strict=True):
                beaten = sum(own > other for other in scores) + (scores.count(own) - 1) / 2
                earned[name] += 3 * beaten / (len(scores) - 1)
        print(
            f"Round {number}: {len(tables)} games, {sum(n for n, _ in played)} actions", flush=True
        )
    check(club, club.when(path, lambda now: now["status"] == "finished"), earned, rounds)


def kill_the_workers(club, path):
    club.when(path, lambda now: len(now["rounds"]) == 2, pause=0.02)
    for worker in club.site.workers:
        worker.stop()
    print(
        "Killed the workers with {} of {} tables started".format(
            *started(2, club.ask(club.organiser, path))
        )
    )
    start_together(club.site.workers)


def check(club, end, earned, rounds):
    """Against points that were worked out here, from the games' own results."""
    points = [row["points"] for row in end["standings"]]
    assert points == sorted(points, reverse=True)
    assert {row["name"]: row["points"] for row in end["standings"]} == {
        name: round(sum_, 3) for name, sum_ in earned.items()
    }
    assert {len(club.ask(name, "/games")["games"]) for name in club.players} == {rounds}
    tables = [table["players"] for one in end["rounds"] for table in one["tables"]]
    met = Counter(two for table in tables for two in combinations(sorted(table), 2))
    firsts = Counter(table[0] for table in tables)
    print(f"Repeated meetings: {met.total() - len(met)}")
    print("Players by their number of first seats:", dict(Counter(firsts[n] for n in club.players)))
    for row in end["standings"][:5]:
        print("{place:3} {name:10} {points:5} {opposition:6}".format(**row))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shape", choices=["one", "many"])
    parser.add_argument("--players", type=int, default=40)
    parser.add_argument("--rounds", type=int, default=4)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as directory:
        site = Site(Path(directory), many=options.shape == "many")
        try:
            site.start()
            run(Club(site, options.players), options.rounds)
            verified = site.manage("verify_games")
            assert verified.returncode == 0, verified.stdout + verified.stderr
            print(verified.stdout.strip())
            for process in (*site.webs, *site.workers):
                assert not process.count("Traceback"), "".join(process.lines)
        finally:
            site.stop()


if __name__ == "__main__":
    main()
