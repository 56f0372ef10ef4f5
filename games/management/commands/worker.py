import asyncio
import signal
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import OperationalError, connection
from django.db.migrations.executor import MigrationExecutor

from games.worker import jobs


class Command(BaseCommand):
    help = "Play bots' turns and expire idle guests, beside the worker that `serve` has inside."

    def handle(self, *args: Any, **options: Any) -> None:
        check_database()
        if not settings.REDIS_URL:
            self.stderr.write("Without REDIS_URL, open boards hear of this worker's moves late.")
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
        migrations = MigrationExecutor(connection)
    except OperationalError as error:
        raise CommandError(f"Cannot use the database: {error}") from error
    finally:
        connection.close()
    if migrations.migration_plan(migrations.loader.graph.leaf_nodes()):
        raise CommandError("The database is not up to date. Run `serve` or `migrate` first.")
