"""People who play on regardless: at random, with double taps, and racing themselves in two tabs."""

import asyncio
import random

from tests.faults.pages import Page


class Players:
    def __init__(self, http, ledger):
        self.http, self.ledger = http, ledger
        self.pages = []
        self.are_playing = True

    async def play(self, game, sessions, ports_of, pause):
        """Until every page shows the end. Each seat has two tabs open."""
        tabs = {
            seat: [Page(self.http, ports_of(seat), self.ledger, game, seat, key) for _ in range(2)]
            for seat, key in sessions.items()
        }
        pages = [page for pair in tabs.values() for page in pair]
        await asyncio.gather(*(page.load() for page in pages))
        self.pages += pages
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(page.stay_open()) for page in pages]
            tasks += [group.create_task(self.decide(*pair, pause)) for pair in tabs.values()]
            while not all(page.board.is_over for page in pages):
                await asyncio.sleep(0.1)
            for task in tasks:
                task.cancel()

    async def decide(self, tab, other_tab, pause):
        while True:
            await asyncio.sleep(pause * (0.5 + random.random()))
            if not self.are_playing or not (choices := tab.board.choices):
                continue
            moves = [tab.send(random.choice(choices), twice=random.random() < 0.15)]
            if random.random() < 0.15 and other_tab.board.seq == tab.board.seq:
                moves.append(other_tab.send(random.choice(choices)))
            await asyncio.gather(*moves)
