from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from django.conf import settings
from django.db import connection, transaction
from django.utils import timezone

from atlantis_site.backups import archive, lineage, schema
from atlantis_site.backups.archive import BadBackup, End, Header, Line, Table
from atlantis_site.installation import private_files
from atlantis_site.models import Bulletin


def save(path: Path) -> None:
    """The file appears whole or not at all, and for its owner alone."""
    _sweep(path.parent)
    with private_files.replacing(path) as file, _one_moment():
        if schema.has_unknown_migrations():
            raise BadBackup(
                "This database belongs to a later version of Atlantis. Back up with that."
            )
        if path.exists():
            lineage.check_replaceable(path)
        archive.write(file, _lines())


def _sweep(directory: Path) -> None:
    private_files.sweep(directory)
    # The first release left these when it was killed.
    for draft in directory.glob(".backup-*/draft"):
        with suppress(OSError):
            draft.unlink()
            draft.parent.rmdir()


@contextmanager
def _one_moment() -> Iterator[None]:
    """Every read sees the database as the first did, and no writer is kept waiting."""
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            # `atomic` would take the write lock.
            cursor.execute("BEGIN DEFERRED")
            try:
                yield
            finally:
                cursor.execute("ROLLBACK")
        else:
            with transaction.atomic():
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
                yield


def _lines() -> Iterator[Line]:
    migrations, count = schema.applied(), 0
    yield Header(archive.FORMAT, timezone.now(), migrations, settings.SECRET_KEY)
    for label, model in schema.models_at(migrations).items():
        if label == Bulletin._meta.label_lower:
            continue
        fields = [field.attname for field in model._meta.local_concrete_fields]
        yield Table(label, fields)
        for row in model._base_manager.order_by("pk").values_list(*fields).iterator():
            count += 1
            yield list(row)
    yield End(count)
