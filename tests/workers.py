"""A worker's own loop, beside an asynchronous test."""

import asyncio
from contextlib import asynccontextmanager, suppress

from channels.db import database_sync_to_async


@asynccontextmanager
async def running(work):
    task = asyncio.create_task(work)
    try:
        yield task
    finally:
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task


async def eventually(look):
    """The first thing that `look` finds, which may use the database."""
    async with asyncio.timeout(120):
        while not (found := await database_sync_to_async(look)()):
            await asyncio.sleep(0.02)
    return found
