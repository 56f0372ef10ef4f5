"""Triggers by which the database itself keeps the log append-only.

SQLite drops a table's triggers when a migration rebuilds it, so a migration that alters `Action`
must end with `install` again.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection, transaction

_MESSAGE = "the action log is append-only"
_SQLITE_TRIGGERS = {
    "action_no_update": "BEFORE UPDATE ON games_action",
    "action_no_delete": "BEFORE DELETE ON games_action",
    # INSERT OR REPLACE deletes without firing delete triggers.
    "action_no_replace": """BEFORE INSERT ON games_action WHEN EXISTS (
        SELECT 1 FROM games_action
        WHERE id = NEW.id OR (game_id = NEW.game_id AND seq = NEW.seq))""",
}

_INSTALL = {
    "sqlite": [
        f"CREATE TRIGGER IF NOT EXISTS {name} {when} BEGIN SELECT RAISE(ABORT, '{_MESSAGE}'); END"
        for name, when in _SQLITE_TRIGGERS.items()
    ],
    "postgresql": [
        f"""CREATE OR REPLACE FUNCTION guard_action_log() RETURNS trigger AS $$ BEGIN
            IF current_setting('atlantis.unguarded', true) = 'on' THEN RETURN NULL; END IF;
            RAISE integrity_constraint_violation USING MESSAGE = '{_MESSAGE}';
        END $$ LANGUAGE plpgsql""",
        """CREATE OR REPLACE TRIGGER action_append_only
            BEFORE UPDATE OR DELETE OR TRUNCATE ON games_action
            FOR EACH STATEMENT EXECUTE FUNCTION guard_action_log()""",
    ],
}
_REMOVE = {
    "sqlite": [f"DROP TRIGGER IF EXISTS {name}" for name in _SQLITE_TRIGGERS],
    "postgresql": ["DROP FUNCTION IF EXISTS guard_action_log CASCADE"],
}
# PostgreSQL would lock every game out while a trigger was dropped, so there it stands aside.
_LIFT = _REMOVE | {"postgresql": ["SET LOCAL atlantis.unguarded = 'on'"]}
_LOWER = _INSTALL | {"postgresql": ["SET LOCAL atlantis.unguarded = 'off'"]}


def _run(statements: dict[str, list[str]]) -> None:
    with connection.cursor() as cursor:
        for statement in statements[connection.vendor]:
            cursor.execute(statement)


def install(*migration_arguments: object) -> None:
    _run(_INSTALL)


def remove(*migration_arguments: object) -> None:
    _run(_REMOVE)


@contextmanager
def log_unguarded() -> Iterator[None]:
    """The one way past the guard, for one transaction and unseen by any other.

    Only for expiring an abandoned guest game, deleting an imported copy of a game, and the test
    suite's flush.
    """
    with transaction.atomic():
        _run(_LIFT)
        yield
        _run(_LOWER)
