"""`serve` for browser tests: chance is seeded, and the tests can run Python inside it.

All of this is patched in from outside, so the site itself has no setting that would allow it.
"""

import asyncio
import io
import os
import threading
import time
import traceback
from contextlib import redirect_stdout
from functools import partial
from multiprocessing.connection import Connection
from random import Random
from types import SimpleNamespace

import django
from channels.routing import ProtocolTypeRouter
from django.apps import apps
from django.core.cache import cache
from django.core.management.color import no_style
from django.db import connection

from atlantis_site import cli
from tests.browser import seeded_bots
from tests.servers import PATIENCE

# What migrations and start-up fill, and the messages that the server counts its way through.
KEPT_APPS = {"atlantis_site", "auth", "contenttypes"}
KEPT_TABLES = {"games_heartbeat"}

under_way = set()
"""The requests, sockets and jobs that have not finished."""
door = threading.Lock()
"""Nothing more begins while this is held."""


def main():
    django.setup()
    from games.core.jobs import BotTurns
    from games.core.worker import Runner

    BotTurns.choose = staticmethod(seeded_bots.choose)
    Runner.attempt = watched(Runner.attempt)
    ProtocolTypeRouter.__call__ = watched(ProtocolTypeRouter.__call__)
    seed_chance()
    tests = Connection(int(os.environ["TESTS_CONNECTION"]))
    threading.Thread(target=run_code_from, args=[tests], daemon=True).start()
    cli.main()


def watched(method):
    async def watching(*arguments, **named):
        while not door.acquire(blocking=False):
            await asyncio.sleep(0.01)
        under_way.add(call := object())
        door.release()
        try:
            return await method(*arguments, **named)
        finally:
            under_way.remove(call)

    return watching


def seed_chance():
    from games.advice import views as advice
    from games.core.models import game, seat
    from games.orders import plan_views
    from games.play_now import tickets

    for module in (game, seat, tickets):
        module.secrets = seeded_secrets(Random(module.__name__))
    for module in (advice, plan_views):
        module.SystemRandom = partial(Random, 0)


def seeded_secrets(rng):
    def token(size):
        return rng.randbytes(size).hex()

    return SimpleNamespace(token_hex=token, token_urlsafe=lambda size: token(size * 2 // 3))


def run_code_from(tests):
    """Answers each piece of code with what it printed, and its traceback if it failed."""
    while True:
        try:
            code, failure = tests.recv(), ""
        except EOFError:
            os._exit(1)
        with redirect_stdout(io.StringIO()) as printed:
            try:
                exec(code, {"start_afresh": start_afresh})
            except Exception:
                failure = traceback.format_exc()
        connection.close()
        tests.send((printed.getvalue(), failure))


def start_afresh():
    """Leave the site as a first start does: no accounts, no games and no limit spent."""
    deadline = time.monotonic() + PATIENCE
    with door:
        # What has begun is seen through before its rows go.
        while under_way:
            assert time.monotonic() < deadline, "A request, socket or job does not finish"
            time.sleep(0.01)
        forget_everything()
        seed_chance()


def forget_everything():
    from games.core import snapshots
    from games.core.models.guard import log_unguarded
    from games.history import every_row
    from games.presence import register
    from tests.accounts.factories import UserFactory
    from tests.tables import GameFactory

    models = apps.get_models(include_auto_created=True)
    tables = {model._meta.db_table for model in models if model._meta.app_label not in KEPT_APPS}
    flush = connection.ops.sql_flush(no_style(), [*tables - KEPT_TABLES], reset_sequences=True)
    with log_unguarded():
        connection.ops.execute_sql_flush(flush)
    cache.clear()
    # The next test's games will have these ids and these secrets again.
    snapshots.forget_all()
    every_row._cache.clear()
    register.current = register.Register()
    UserFactory.reset_sequence()
    GameFactory.reset_sequence()


if __name__ == "__main__":
    main()
