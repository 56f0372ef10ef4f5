"""The processes in which bots think, so that no search slows a request. Imports no Django."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import AsyncIterator, Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import asynccontextmanager, suppress
from random import Random
from typing import TypeVar

from games import bots
from games.engine import rulesets
from games.engine.actions import Action
from games.engine.ruleset import Memory
from games.engine.state import View

Answer = TypeVar("Answer")

NICENESS = 10
START_SECONDS = 60
LOADING_SECONDS = 300
"""The first process to load the evaluator after an upgrade has to compile it."""


def choose(level: str, ruleset: str, version: int, view: View, memory: Memory) -> Action:
    # Seeded by the operating system, so a bot's whims tell nothing of the game's secret.
    return bots.choose(level, rulesets.named(ruleset, version), view, memory, Random())


def _load_evaluator() -> None:
    from games.bots.learned.forecasts import warm_up

    warm_up()


class Thinker:
    """One process, started when needed. It has a pool to itself, so it can be killed alone."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._pid: int | None = None

    async def start(self) -> None:
        """Make sure of a live process, replacing one that died while it was idle."""
        if self._pool:
            with suppress(BrokenExecutor, TimeoutError):
                await self.ask(START_SECONDS, os.getpid)
                return
        spawn = multiprocessing.get_context("spawn")
        self._pool = ProcessPoolExecutor(1, spawn, initializer=_settle_in)
        self._pid = await self.ask(START_SECONDS, os.getpid)

    async def load_evaluator(self) -> None:
        """Before a question that needs it, so that loading takes none of that question's time."""
        await self.ask(LOADING_SECONDS, _load_evaluator)

    async def ask(self, seconds: float, function: Callable[..., Answer], *args: object) -> Answer:
        """Raises what `function` raised, `TimeoutError`, or `BrokenExecutor` if it died."""
        assert self._pool
        try:
            async with asyncio.timeout(seconds):
                return await asyncio.wrap_future(self._pool.submit(function, *args))
        except (BrokenExecutor, TimeoutError, asyncio.CancelledError):
            self.stop()
            raise

    def stop(self) -> None:
        for child in multiprocessing.active_children():
            if child.pid == self._pid:
                child.kill()
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool = self._pid = None


class Thinkers:
    def __init__(self, count: int) -> None:
        self._all = [Thinker() for _ in range(count)]
        # Last in, first out: a quiet site only ever starts one process.
        self._idle: asyncio.LifoQueue[Thinker] = asyncio.LifoQueue()
        for thinker in self._all:
            self._idle.put_nowait(thinker)

    @asynccontextmanager
    async def borrow(self) -> AsyncIterator[Thinker]:
        thinker = await self._idle.get()
        try:
            await thinker.start()
            yield thinker
        finally:
            self._idle.put_nowait(thinker)

    def stop(self) -> None:
        for thinker in self._all:
            thinker.stop()


def _settle_in() -> None:
    # Ctrl-C reaches the whole process group, and it is for the parent to act on.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)
