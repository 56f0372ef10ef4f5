import asyncio
import signal
from contextlib import suppress
from typing import Any

from django.core.management import BaseCommand

from atlantis_site.installation import occupancy
from games import jobs


class Command(BaseCommand):
    help = "Play bots, run clocks and send notices, as the worker inside `serve` does."

    def handle(self, *args: Any, **options: Any) -> None:
        occupancy.as_worker()
        with suppress(asyncio.CancelledError):
            asyncio.run(self.work())
        self.stdout.write("The worker has stopped.")

    async def work(self) -> None:
        task = asyncio.create_task(jobs.work())
        # asyncio does the same for Ctrl-C, but then raises KeyboardInterrupt.
        for stop in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(stop, task.cancel)
        self.stdout.write("The worker is running. Stop it with Ctrl-C.")
        self.stdout.flush()
        await task
