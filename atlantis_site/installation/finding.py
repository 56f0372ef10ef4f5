"""Each of these raises an error that says what is missing, and where it looked."""

import psycopg
from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder

from atlantis_site.installation import data_dir, keys, sqlite_files

WHERE_THE_KEY_IS = (
    "Set ATLANTIS_DATA_DIR or ATLANTIS_SECRET_KEY as it is set for `serve`. "
    "If the site's key is lost or you mean to change it, run `serve` first."
)


def database_server() -> None:
    """The pool would go on trying for ten seconds, and then not say what was wrong."""
    if connection.vendor == "postgresql":
        with connection.wrap_database_errors:
            psycopg.connect(**connection.get_connection_params()).close()


def database() -> None:
    database_server()
    sqlite_files.tighten()
    if sqlite_files.is_missing() or not MigrationRecorder(connection).applied_migrations():
        place = sqlite_files.database() or f"the database {connection.settings_dict['NAME']!r}"
        raise CommandError(
            f"There is no site in {place}. To make one, run `serve` or `migrate` first. "
            "If yours is elsewhere, set ATLANTIS_DATA_DIR or DATABASE_URL as it is set for `serve`."
        )


def current_tables() -> None:
    migrations = MigrationExecutor(connection)
    if migrations.migration_plan(migrations.loader.graph.leaf_nodes()):
        raise CommandError("The database is not up to date. Run `serve` or `migrate` first.")


def any_key() -> str:
    if not (key := keys.at_hand()):
        raise CommandError(f"There is no secret key in {settings.DATA_DIR}. {WHERE_THE_KEY_IS}")
    return key


def own_key() -> None:
    if not keys.fits(key := any_key()):
        path = settings.DATA_DIR / data_dir.KEY_FILE
        source = "ATLANTIS_SECRET_KEY" if settings.GIVEN_SECRET_KEY else path
        raise CommandError(f"{source} is not this database's secret key. {WHERE_THE_KEY_IS}")
    settings.SECRET_KEY = key
