"""Board pages without a browser. They keep to static/table/line.js, timings included."""

import asyncio
import random
import time
from collections import deque
from contextlib import suppress
from typing import NamedTuple

import aiohttp

from tests.screen.page import HEADER, ShownPage, elements, inside, rows_spanned

HEARTBEAT, POLL, PATIENCE = 20, 3, 6
CSRF_TOKEN = "a" * 32
BROKEN = (aiohttp.ClientError, OSError)


class Move(NamedTuple):
    game: int
    seat: int
    seq: int
    action: str


class Ledger:
    """What every page sent, and which of those the site said that it had played."""

    def __init__(self):
        self.sent, self.acknowledged, self.refused = set(), set(), set()
        self.duplicates = 0


class Page:
    """Loaded once and never again. Each request and socket goes to any of `ports`."""

    def __init__(self, http, ports, ledger, game, seat, session):
        self.http, self.ports, self.ledger, self.game, self.seat = http, ports, ledger, game, seat
        self.headers = {"Cookie": f"sessionid={session}; csrftoken={CSRF_TOKEN}"}
        self.board = ShownPage()
        self.socket = self.unanswered = self.silent_since = None
        self.on_the_wire = deque()

    def origin(self):
        return f"http://127.0.0.1:{random.choice(self.ports)}"

    async def load(self):
        while self.board.seq is None:
            await self.request("GET", "refresh/")
            await asyncio.sleep(0.1)

    async def stay_open(self):
        async with asyncio.TaskGroup() as group:
            group.create_task(self.stay_connected())
            group.create_task(self.keep_time())

    async def stay_connected(self):
        tries = 0
        while True:
            origin = self.origin()
            address = f"{origin}/ws/games/{self.game}/"
            with suppress(*BROKEN):
                async with self.http.ws_connect(address, origin=origin, headers=self.headers) as ws:
                    self.socket, tries = ws, 0
                    await self.catch_up()
                    async for message in ws:
                        if message.type is aiohttp.WSMsgType.TEXT:
                            await self.hear(message.data)
                # These are refusals, and 4403 would reload the page.
                assert not 4000 <= (ws.close_code or 0) < 5000, f"Closed with {ws.close_code}"
            self.socket = self.silent_since = None
            self.on_the_wire.clear()
            if self.unanswered:
                await self.transmit(self.unanswered)
            await asyncio.sleep(min(0.25 * 2**tries, 10) * (0.5 + random.random()))
            tries += 1

    async def keep_time(self):
        for second in range(1, 10**9):
            await asyncio.sleep(1)
            if (
                self.socket
                and self.silent_since
                and time.monotonic() > self.silent_since + PATIENCE
            ):
                await self.socket.close()
            elif second % (HEARTBEAT if self.socket else POLL) == 0:
                await self.catch_up()

    async def send(self, action, *, twice=False):
        if not self.unanswered:
            self.unanswered = move = Move(self.game, self.seat, self.board.seq, action)
            self.ledger.sent.add(move)
            self.ledger.duplicates += twice
            await asyncio.gather(*(self.transmit(move) for _ in range(1 + twice)))

    async def transmit(self, move):
        fields = {"seq": move.seq, "action": move.action}
        if self.socket:
            self.on_the_wire.append(move)
            await self.say(fields)
        else:
            self.note_answer(move, await self.request("POST", "act/", data=fields))
            self.unanswered = None

    async def catch_up(self):
        if self.socket:
            await self.say({"seq": self.board.seq})
        else:
            await self.request("GET", f"refresh/?seq={self.board.seq}")

    async def say(self, message):
        self.silent_since = self.silent_since or time.monotonic()
        with suppress(*BROKEN):
            await self.socket.send_json(message)

    async def request(self, method, path, **options):
        address = f"{self.origin()}/games/{self.game}/{path}"
        headers = self.headers | {"HX-Request": "true", "X-CSRFToken": CSRF_TOKEN}
        with suppress(*BROKEN):
            async with self.http.request(
                method, address, headers=headers, allow_redirects=False, **options
            ) as response:
                assert response.status not in (302, 403, 404), "The page would have reloaded"
                if response.status == 200:
                    frame = await response.text()
                    await self.show(frame)
                    return frame
        return ""

    async def hear(self, frame):
        self.silent_since = None
        # A socket answers moves in the order that they were sent.
        if 'id="banner"' in frame:
            self.note_answer(self.on_the_wire.popleft(), frame)
        if await self.show(frame) and self.unanswered:  # noqa: SIM102
            if self.board.seq != self.unanswered.seq or 'id="banner"' in frame:
                self.unanswered = None

    async def show(self, frame):
        """Whether it fitted: a frame of changes fits only the board that it was made for."""
        if not HEADER.match(frame):
            return False
        since, seq = rows_spanned(frame)
        if since in (None, self.board.seq):
            self.board.apply(frame)
            return True
        if seq > self.board.seq:
            await self.catch_up()
        return False

    def note_answer(self, move, frame):
        if frame:
            complaint = inside(dict(elements(frame))["banner"])
            (self.ledger.refused if complaint else self.ledger.acknowledged).add(move)
