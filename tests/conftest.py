import uuid
from unittest.mock import patch

import pytest
from django.conf import settings
from django.core.cache import caches
from django.db import close_old_connections
from django.db.backends.base.operations import BaseDatabaseOperations

from games.core import snapshots
from games.core.models.guard import log_unguarded
from games.presence import register
from tests import collecting
from tests.clocks.passing import traveller  # noqa: F401
from tests.selection import pytest_collection_modifyitems  # noqa: F401
from tests.servers import sound_server

collecting.seldom()


@pytest.fixture(autouse=True)
def empty_cache():
    """Start each test with no rate limit spent."""
    # A new prefix, since clearing would flush a Redis that other test processes are using.
    prefix = uuid.uuid4().hex
    settings.CACHES["default"]["KEY_PREFIX"] = prefix
    caches["default"].key_prefix = prefix


@pytest.fixture
def server(tmp_path):
    """A running site with no data yet. A traceback in its output fails the test."""
    with sound_server(tmp_path) as running:
        yield running


@pytest.fixture(autouse=True)
def no_cached_games():
    snapshots.forget_all()


@pytest.fixture(autouse=True)
def nobody_around():
    register.current = register.Register()


@pytest.fixture(autouse=True, scope="session")
def flush_past_the_log_guard():
    """Tests that commit are followed by a flush, which the log's triggers would refuse."""
    flush = BaseDatabaseOperations.execute_sql_flush

    def unguarded_flush(self, statements):
        with log_unguarded():
            flush(self, statements)

    with patch.object(BaseDatabaseOperations, "execute_sql_flush", unguarded_flush):
        yield


@pytest.fixture(autouse=True)
def writers_close_their_connections(monkeypatch):
    """Channels' test client turns that off, and PostgreSQL could then not drop the database."""
    monkeypatch.setattr("channels.testing.application.no_op", close_old_connections)
