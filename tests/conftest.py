import uuid

import pytest
from django.conf import settings
from django.core.cache import caches

from tests.servers import Server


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
    with Server(tmp_path) as running:
        yield running
    assert "Traceback" not in running.output, running.output
