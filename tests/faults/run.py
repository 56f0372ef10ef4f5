"""Breaks a running site in every way that we know, then checks that nothing was lost.

python -m tests.faults.run {one,many} [--kills 100]

Needs Linux's prlimit, and for `many` the programs of PostgreSQL and Redis. It starts all that it
breaks, and touches nothing else.
"""

import argparse
import asyncio
import os
import random
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import aiohttp
import django

from tests.faults.pages import HEARTBEAT, Ledger
from tests.faults.players import Players
from tests.faults.processes import Site, start_together
from tests.servers import PATIENCE

TABLES = [("survive", []), ("escape", []), ("survive", ["easy"]), ("escape", ["easy"])]
OUTAGE_SECONDS = 3
FULL_DISK = ("disk I/O error", "disk is full", "File too large")


class Faults:
    def __init__(self, site, ledger):
        self.site, self.ledger = site, ledger
        self.done = Counter()

    def inflict(self, kills):
        """Every other kind comes once for each 25 kills."""
        others = [self.fill_the_disk]
        if self.site.postgres:
            others += [self.restart_redis, self.cut_connections, self.crash_postgres]
        for round_ in range(0, kills, 25):
            for victims in self.victims(min(25, kills - round_)):
                self.kill(victims)
                self.see_play_go_on()
            for fault in others:
                fault()
                self.done[fault.__name__.replace("_", " ")] += 1
                self.see_play_go_on()
            print(f"So far: {dict(self.done)}", flush=True)

    def victims(self, count):
        """A web process and a worker at a time."""
        while count:
            pair = [random.choice(self.site.webs), random.choice(self.site.workers)][:count]
            count -= len(pair)
            yield pair

    def see_play_go_on(self, moves=3):
        wanted, deadline = len(self.ledger.acknowledged) + moves, time.monotonic() + PATIENCE
        while len(self.ledger.acknowledged) < wanted:
            assert time.monotonic() < deadline, f"Play did not go on after {dict(self.done)}"
            time.sleep(0.05)

    def kill(self, victims):
        for victim in victims:
            time.sleep(random.random() / 4)
            assert victim.running.poll() is None, f"{victim.name} died by itself"
            victim.stop()
            self.done[f"kill -9 {victim.name.split()[0]}"] += 1
        start_together(victims)

    def restart_redis(self):
        self.site.redis.stop()
        self.see_play_go_on(moves=20)
        start_together([self.site.redis])

    def cut_connections(self):
        for _ in range(3):
            assert any(self.site.postgres.of_other_backends("pg_terminate_backend(pid)"))
            self.see_play_go_on()

    def crash_postgres(self):
        self.site.postgres.stop()
        time.sleep(OUTAGE_SECONDS)
        start_together([self.site.postgres])

    def fill_the_disk(self):
        postgres = self.site.postgres
        writers = [postgres] if postgres else [*self.site.webs, *self.site.workers]

        def failures():
            return sum(writer.count(*FULL_DISK) for writer in writers)

        before, deadline = failures(), time.monotonic() + PATIENCE
        for writer in writers:
            writer.limit_files(1, postgres.of_other_backends("pid") if postgres else ())
        while failures() == before:
            assert time.monotonic() < deadline, "No write failed"
            time.sleep(0.05)
        time.sleep(OUTAGE_SECONDS)
        if postgres:
            # It shuts down when it cannot write its journal, and has to be started again.
            postgres.stop()
            start_together([postgres])
        else:
            for writer in writers:
                writer.limit_files("unlimited")


async def run(site, kills):
    from tests.faults import truth  # It needs the site's database to be set.

    ledger = Ledger()
    faults = Faults(site, ledger)
    connector = aiohttp.TCPConnector(limit=0, force_close=True)
    http = aiohttp.ClientSession(connector=connector, cookie_jar=aiohttp.DummyCookieJar())
    players = Players(http, ledger)

    async def play_all(games, sessions):
        for game in games:
            await players.play(game, sessions, lambda seat: site.ports, pause=0.3)

    async with http, asyncio.TaskGroup() as group:
        if len(site.ports) > 1:
            (game,), sessions = await asyncio.to_thread(truth.deal, "survive", [], 1)
            await players.play(game, sessions, lambda seat: [site.ports[seat - 1]], pause=0.02)
            print(f"A whole game across two processes: {len(ledger.acknowledged)} moves.")

        deals = [await asyncio.to_thread(truth.deal, *table, 2 + kills // 5) for table in TABLES]
        tables = [group.create_task(play_all(*deal)) for deal in deals]
        await asyncio.to_thread(faults.see_play_go_on, 20)
        await asyncio.to_thread(faults.inflict, kills)

        players.are_playing = False
        stopped = time.monotonic()
        while wrong := await asyncio.to_thread(truth.wrong_boards, list(players.pages)):
            if time.monotonic() > stopped + 3 * HEARTBEAT:
                break
            await asyncio.sleep(1)
        settled = time.monotonic() - stopped
        for table in tables:
            table.cancel()

    lost, strays = await asyncio.to_thread(truth.audit, ledger)
    verdict = site.manage("verify_games")
    print(f"Faults: {dict(faults.done)}")
    print(f"Moves sent: {len(ledger.sent)}, of which twice: {ledger.duplicates}.")
    print(f"Acknowledged: {len(ledger.acknowledged)}. Refused as stale: {len(ledger.refused)}.")
    print(f"Acknowledged but not in the log: {len(lost)} {lost[:5]}")
    print(f"In the log twice, or never sent: {len(strays)} {strays[:5]}")
    print(f"Wrong boards after {settled:.0f} s: {len(wrong)} of {len(players.pages)} {wrong[:5]}")
    print(f"verify_games: {verdict.stdout}{verdict.stderr}", end="")
    return not (lost or strays or wrong or verdict.returncode)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("set_up", choices=["one", "many"], help="SQLite, or PostgreSQL and Redis")
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--logs", type=Path, help="a directory for each process's output")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="atlantis-faults-") as scratch:
        site = Site(Path(scratch), many=arguments.set_up == "many")
        os.environ.clear()
        os.environ.update(site.environment, DJANGO_SETTINGS_MODULE="tests.server_settings")
        try:
            site.start()
            django.setup()
            limit = 600 + 20 * arguments.kills
            is_sound = asyncio.run(asyncio.wait_for(run(site, arguments.kills), limit))
        finally:
            site.stop()
            for process in (*site.webs, *site.workers, *site.stores) if arguments.logs else ():
                (arguments.logs / f"{process.name}.log").write_text("".join(process.lines))
    sys.exit(0 if is_sound else "Something was lost.")


if __name__ == "__main__":
    main()
