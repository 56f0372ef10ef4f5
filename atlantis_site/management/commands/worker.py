import asyncio
import signal
from contextlib import suppress
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import OperationalError, connection
from django.db.migrations.executor import MigrationExecutor

from atlantis_site import occupancy
from games.worker import jobs


class Command(BaseCommand):
    help = "Play bots, run clocks and send notices, as the worker inside `serve` does."

    def handle(self, *args: Any, **options: Any) -> None:
        check_database()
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


def check_database() -> None:
    try:
        occupancy.as_worker()
        migrations = MigrationExecutor(connection)
    except OperationalError as error:
        raise CommandError(f"Cannot use the database: {error}") from error
    finally:
        connection.close()
    if migrations.migration_plan(migrations.loader.graph.leaf_nodes()):
        raise CommandError("The database is not up to date. Run `serve` or `migrate` first.")
