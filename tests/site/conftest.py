import os
import uuid
from urllib.parse import urlsplit

import psycopg
import pytest


@pytest.fixture
def database_url():
    """An empty database beside the suite's if that is on PostgreSQL, or else "" for SQLite."""
    suites = os.environ.get("DATABASE_URL", "")
    if not suites.startswith("postgres"):
        yield ""
        return
    name = f"atlantis_tests_{uuid.uuid4().hex}"
    with psycopg.connect(suites, autocommit=True) as postgres:
        postgres.execute(f"CREATE DATABASE {name}")
        yield urlsplit(suites)._replace(path=f"/{name}").geturl()
        postgres.execute(f"DROP DATABASE {name} WITH (FORCE)")
