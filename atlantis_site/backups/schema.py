"""Tables as migrations left them, which need not be as today's models describe them."""

from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model

Migration = tuple[str, str]

WORTH_KEEPING = {"accounts.user", "games.game"}
"""A site that was only started has rows too, such as permissions, but none to lose."""


def applied() -> list[Migration]:
    """The migrations that have been applied here, without those that another implies."""
    loader = MigrationLoader(connection)
    done = loader.applied_migrations.keys() & loader.graph.nodes.keys()
    implied = {
        parent.key
        for key in done
        for parent in loader.graph.node_map[key].parents
        if parent.key[0] == key[0]
    }
    return sorted(done - implied)


def has_unknown_migrations() -> bool:
    loader = MigrationLoader(connection)
    known = set(loader.disk_migrations)
    known.update(*(migration.replaces for migration in loader.disk_migrations.values()))
    return not known.issuperset(loader.applied_migrations)


def models_at(migrations: list[Migration]) -> dict[str, type[Model]]:
    """One for each table, by label, those behind many-to-many fields included."""
    apps = MigrationLoader(None).project_state(migrations).apps
    return {
        model._meta.label_lower: model
        for model in apps.get_models(include_auto_created=True)
        if model._meta.managed and not model._meta.proxy
    }
