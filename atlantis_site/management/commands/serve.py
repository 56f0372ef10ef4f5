import asyncio
import errno
import gc
import socket
import sys
from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path
from typing import Any

from channels.layers import get_channel_layer
from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import connections

from accounts.models import User
from atlantis_site.installation import founding, occupancy
from atlantis_site.serving import addresses
from atlantis_site.web import repeats
from games import jobs


class Command(BaseCommand):
    help = "Bring the database up to date, then serve the site, with a worker inside."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--host",
            default="127.0.0.1",
            help="the address to listen on (default: this machine only; 0.0.0.0 for its network)",
        )
        parser.add_argument("--port", type=int, default=8000, help="default: 8000")
        parser.add_argument(
            "--no-worker", action="store_true", help="leave bots, clocks and notices to `worker`"
        )

    def handle(self, *args: Any, host: str, port: int, no_worker: bool, **options: Any) -> None:
        interface = check_address(host, port)
        settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, *addresses.allowed_hosts(host)]
        founding.make_room()
        occupancy.as_web_process()
        with occupancy.migrating():
            call_command("migrate", interactive=False, verbosity=0)
        founding.ensure_key()
        has_admin = User.objects.filter(is_superuser=True).exists()
        connections.close_all()

        # Importing daphne installs an event loop, which `serve --help` has no use for.
        from daphne.endpoints import build_endpoint_description_strings
        from daphne.server import Server, twisted_loop

        from atlantis_site.asgi import application
        from atlantis_site.serving import daphne as protocols

        # It begins when daphne starts the loop.
        worker = twisted_loop.create_task(asyncio.sleep(0) if no_worker else jobs.work())

        def ready() -> None:
            protocols.install(server)
            # What start-up made lives for ever, and walking it would pause moves for nothing.
            gc.freeze()
            # At Python's usual few hundred, it keeps walking what moves in hand are still using.
            gc.set_threshold(10_000)
            self.announce(host, port, has_admin=has_admin)

        server = Server(
            application,
            endpoints=build_endpoint_description_strings(host=interface, port=port),
            websocket_max_message_size=settings.SOCKET_MAX_MESSAGE_SIZE,
            websocket_max_frame_size=settings.SOCKET_MAX_MESSAGE_SIZE,
            # daphne would close every socket after a day.
            websocket_timeout=-1,
            # A form is seen through after its sender has left.
            application_close_timeout=repeats.LONGEST_SECONDS,
            server_name="atlantis",
            ready_callable=ready,
        )
        server.run()
        worker.cancel()
        with suppress(asyncio.CancelledError):
            twisted_loop.run_until_complete(worker)
        twisted_loop.run_until_complete(get_channel_layer().stop_listening())
        if server.abort_start:
            raise CommandError(f"Cannot listen on {host}, port {port}.")
        self.stdout.write("Atlantis has stopped.")

    def announce(self, host: str, port: int, *, has_admin: bool) -> None:
        first, *others = [f"http://{name}:{port}/" for name in addresses.reachable_at(host)]
        self.stdout.write(f"Atlantis is at {first}")
        for url in others:
            self.stdout.write(f"On your network: {url}")
        if settings.SITE_URL:
            self.stdout.write(f"Its public address is {settings.SITE_URL}/")
        self.stdout.write(f"Its data is in {settings.DATA_DIR}")
        if not has_admin:
            self.stdout.write(f"To make the first admin, run: {program()} createsuperuser")
        self.stdout.write("Stop it with Ctrl-C.")
        self.stdout.flush()


def check_address(host: str, port: int) -> str:
    """Return the IP address to listen on, having tried it, so that a mistake gets plain words."""
    if not 0 < port < 65536:
        raise CommandError("The port must be between 1 and 65535.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.create_server((host, port), family=family) as trial:
            return str(trial.getsockname()[0])
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CommandError(
                f"Port {port} is already in use. Stop what is using it, "
                "or choose another with --port (for `make run`, PORT=...)."
            ) from error
        raise CommandError(f"Cannot listen on {host}, port {port}: {error.strerror}") from error


def program() -> str:
    """This program, as it would be typed from here."""
    if Path(sys.argv[0]).name != "manage.py":
        return "atlantis"
    python = Path(sys.executable)
    if python.is_relative_to(Path.cwd()):
        python = python.relative_to(Path.cwd())
    return f"{python} {sys.argv[0]}"
