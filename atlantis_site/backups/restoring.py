"""Rebuilds the tables as they were when a backup was made, fills them, and migrates them on."""

from collections.abc import Iterable
from itertools import groupby, islice
from operator import itemgetter
from pathlib import Path
from typing import Any

from django.apps import apps
from django.core.management import call_command
from django.core.management.color import no_style
from django.core.management.commands import migrate
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model

from atlantis_site.backups import archive, schema
from atlantis_site.backups.archive import BadBackup, Header, Row

BATCH = 1000


def has_data() -> bool:
    if _our_tables() and "games_action" not in _our_tables():
        return True  # Another Django site's, whose tables have the same names.
    models = schema.models_at(schema.applied())
    wanted = models.keys() & schema.WORTH_KEEPING
    return any(models[label]._base_manager.exists() for label in wanted)


def check(path: Path) -> Header:
    """Whether this version can restore the file. It touches no database."""
    header = archive.check(path)
    if not MigrationLoader(None).graph.nodes.keys() >= set(header.migrations):
        raise BadBackup(f"{path} was made by a later version of Atlantis. Upgrade first.")
    return header


def restore(path: Path, header: Header) -> None:
    """One transaction, so that a failure leaves the database as it was."""
    # SQLite can switch its foreign keys off, as migrations need, only outside a transaction.
    with connection.constraint_checks_disabled(), transaction.atomic():
        _drop_tables()
        MigrationExecutor(connection).migrate(header.migrations)
        models = schema.models_at(header.migrations)
        for table, lines in groupby(archive.contents(path), itemgetter(0)):
            _insert(models[table.model], table.fields, (row for _, row in lines))
        connection.check_constraints()
        if connection.vendor == "postgresql":
            # It alters no table that has checks pending, as a migration's updates would leave.
            _execute(["SET CONSTRAINTS ALL IMMEDIATE"])
        _execute(connection.ops.sequence_reset_sql(no_style(), list(models.values())))
        # Django's own, since ours would make a key.
        call_command(migrate.Command(), interactive=False, verbosity=0)


def _our_tables() -> list[str]:
    """By their prefixes, so as to include those of a later version that is being undone."""
    prefixes = ("django_", *(f"{app.label}_" for app in apps.get_app_configs()))
    return [name for name in connection.introspection.table_names() if name.startswith(prefixes)]


def _drop_tables() -> None:
    cascade = " CASCADE" if connection.vendor == "postgresql" else ""
    names = map(connection.ops.quote_name, _our_tables())
    _execute(f"DROP TABLE IF EXISTS {name}{cascade}" for name in names)


def _insert(model: type[Model], names: list[str], rows: Iterable[Row]) -> None:
    """Not `bulk_create`, which would put the present time into fields that keep their own."""
    fields: list[Any] = [model._meta.get_field(name) for name in names]
    quote = connection.ops.quote_name
    columns = ", ".join(quote(field.column) for field in fields)
    places = ", ".join(["%s"] * len(fields))
    statement = f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({places})"
    prepared = (
        [
            field.get_db_prep_save(None if value is None else field.to_python(value), connection)
            for field, value in zip(fields, row, strict=True)
        ]
        for row in rows
    )
    with connection.cursor() as cursor:
        while batch := list(islice(prepared, BATCH)):
            cursor.executemany(statement, batch)


def _execute(statements: Iterable[str]) -> None:
    with connection.cursor() as cursor:
        for statement in statements:
            cursor.execute(statement)
