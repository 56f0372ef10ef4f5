"""The few queries inside a move's transaction, compiled once and handed straight to the driver.

Django's work around such a query takes many times as long as SQLite takes to run it. These send
no signals and skip `save`, so use the ORM for everything else. tests/core/test_prepared.py
compares each of them with the ORM.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property
from typing import Any, Generic, NamedTuple, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import JSONField, Model, QuerySet
from django.db.models.base import ModelState

M = TypeVar("M", bound=Model)

_TAKEN_AS_THEY_ARE = (int, str, bool, type(None))


class _Compiled(NamedTuple):
    model: Any
    sql: str
    names: list[str]
    converters: list[tuple[str, Callable[..., Any], Any]]


class Select(Generic[M]):
    """Rows of one model, by a query whose only parameter is one key."""

    def __init__(self, query: Callable[[int], QuerySet[M]]) -> None:
        self.query = query

    @cached_property
    def _compiled(self) -> _Compiled:
        rows = self.query(1)
        compiler = rows.query.get_compiler(DEFAULT_DB_ALIAS)
        sql, parameters = compiler.as_sql()
        assert list(parameters) == [1]
        columns = [column for column, *_ in compiler.select]
        names = [column.target.attname for column in columns]
        converters = [
            (names[index], convert, column)
            for index, (steps, column) in compiler.get_converters(columns).items()
            for convert in steps
        ]
        return _Compiled(rows.model, sql, names, converters)

    def __call__(self, key: int) -> list[M]:
        model, sql, names, converters = self._compiled
        connection, found = connections[DEFAULT_DB_ALIAS], []
        for row in _run(connection, sql, [key]):
            fields = dict(zip(names, row, strict=True))
            for name, convert, column in converters:
                if fields[name] is not None:
                    fields[name] = convert(fields[name], column, connection)
            found.append(_instance(model, fields))
        return found

    def get(self, key: int) -> M:
        """Raises the model's `DoesNotExist`, also for a key too large for the database."""
        if 0 < key < 2**63 and (found := self(key)):
            return found[0]
        raise self._compiled.model.DoesNotExist


def _instance(model: type[M], fields: dict[str, Any]) -> M:
    """A row with these values, made as unpickling makes one."""
    row = model.__new__(model)
    row.__dict__ = fields
    row._state = ModelState()
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS
    return row


def insert(row: Model) -> None:
    """The row does not learn its key."""
    _write(row, *_insert_of(type(row)))


def update(row: Model, names: Iterable[str]) -> None:
    _write(row, *_update_of(type(row), tuple(names)))


@cache
def _insert_of(model: type[Model]) -> tuple[str, list[Any]]:
    fields = [field for field in model._meta.concrete_fields if not field.primary_key]
    columns, marks = ", ".join(f'"{f.column}"' for f in fields), ", ".join(["%s"] * len(fields))
    return f'INSERT INTO "{model._meta.db_table}" ({columns}) VALUES ({marks})', fields


@cache
def _update_of(model: type[Model], names: tuple[str, ...]) -> tuple[str, list[Any]]:
    fields, key = [f for f in model._meta.concrete_fields if f.name in names], model._meta.pk
    changes = ", ".join(f'"{field.column}" = %s' for field in fields)
    sql = f'UPDATE "{model._meta.db_table}" SET {changes} WHERE "{key.column}" = %s'
    return sql, [*fields, key]


def _write(row: Model, sql: str, fields: list[Any]) -> None:
    connection, values = connections[DEFAULT_DB_ALIAS], []
    for field in fields:
        value = row.__dict__[field.attname]
        is_plain = type(value) in _TAKEN_AS_THEY_ARE and not isinstance(field, JSONField)
        values.append(value if is_plain else field.get_db_prep_save(value, connection))
    _run(connection, sql, values)


def _run(connection: BaseDatabaseWrapper, sql: str, values: Sequence[Any]) -> list[Any]:
    # Django's cursor is needed to connect, to refuse a broken transaction, and to log queries.
    if not connection.in_atomic_block or connection.needs_rollback or connection.queries_logged:
        with connection.cursor() as cursor:
            cursor.execute(sql, values)
            return list(cursor.fetchall()) if cursor.description else []
    with connection.wrap_database_errors:
        cursor = connection.connection.execute(_for_driver(sql, connection.vendor), values)
        return list(cursor.fetchall()) if cursor.description else []


@cache
def _for_driver(sql: str, vendor: str) -> str:
    return sql.replace("%s", "?") if vendor == "sqlite" else sql
