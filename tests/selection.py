"""Which tests `.ci/run` repeats on PostgreSQL and Redis, and which tests start first."""

import pytest

# These roll back what they write, yet lean on something that differs between the databases, or
# on the cache. Each is the beginning of a test's id, after "tests/".
ALSO_ON_SERVICES = (
    "accounts/test_allowances.py",
    "accounts/test_crowds_and_guesses.py",
    "accounts/test_names.py",
    "api/test_access.py",
    "clocks/test_downtime.py",
    "core/test_guard.py",
    "core/test_locking.py",
    "core/test_play.py",
    "core/test_prepared.py",
    "desk/test_lists.py",
    "home/",
    "inbox/",
    "lobby/test_guests.py",
    "matchmaking/",
    "new_game/",
    "notices/test_outbox.py",
    "privacy/",
    "profiles/",
    "ratings/",
    "roles/test_routes.py::test_bad_input",
    "site/test_limits.py",
    "site/test_monitoring.py",
    "site/test_relay.py",
    "site/test_repeats.py",
    "tournaments/test_mishaps.py",
    "tournaments/test_pages.py",
)
# Left until last, one of these would keep one process busy while the others had nothing to do.
LONG = ("browser/", "site/test_backups.py", "site/test_tournament_backups.py")


def name_of(item):
    return item.nodeid.removeprefix("tests/")


def depends_on_services(item):
    fixtures, database = set(item.fixturenames), item.get_closest_marker("django_db")
    commits = "transactional_db" in fixtures or (database and database.kwargs.get("transaction"))
    return commits or "database_url" in fixtures or name_of(item).startswith(ALSO_ON_SERVICES)


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    """Marks before `-m` chooses, and sorts after pytest-django has sorted."""
    for item in filter(depends_on_services, items):
        item.add_marker("services")
    yield
    items.sort(key=lambda item: not name_of(item).startswith(LONG))
