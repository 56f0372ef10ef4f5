from importlib import import_module

from django.db.migrations.loader import MigrationLoader


def migration():
    """The module that carries the first release's destinations over."""
    [name] = (name for _, name in MigrationLoader(None).disk_migrations if "push_follows" in name)
    return import_module(f"games.migrations.{name}")
