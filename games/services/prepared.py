"""The few queries that every move makes, compiled once.

Building a query takes Django about ten times as long as SQLite takes to run it, which was a
third of all that a move cost. These send no signals. Everything else uses the ORM as usual.
"""

from collections.abc import Callable, Iterable
from functools import cache, cached_property
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model, QuerySet

M = TypeVar("M", bound=Model)


class Select(Generic[M]):
    """Whole rows of one model, by a query whose only parameter is one key."""

    def __init__(self, query: Callable[[int], QuerySet[M]]) -> None:
        self._query = query

    @cached_property
    def _compiled(self) -> tuple[type[M], str, Any]:
        rows = self._query(1)
        compiler = rows.query.get_compiler(DEFAULT_DB_ALIAS)
        sql, parameters = compiler.as_sql()
        assert list(parameters) == [1]
        return rows.model, sql, compiler.get_converters([column for column, *_ in compiler.select])

    def __call__(self, key: int) -> list[M]:
        model, sql, converters = self._compiled
        connection = connections[DEFAULT_DB_ALIAS]
        with connection.cursor() as cursor:
            cursor.execute(sql, [key])
            rows = [list(row) for row in cursor.fetchall()]
        for row in rows:
            for index, (steps, column) in converters.items():
                for convert in steps:
                    row[index] = convert(row[index], column, connection)
        return [model.from_db(DEFAULT_DB_ALIAS, (), row) for row in rows]


def insert(row: Model) -> None:
    """The row does not learn its key."""
    _execute(row, *_insert_of(type(row)))


def update(row: Model, names: Iterable[str]) -> None:
    _execute(row, *_update_of(type(row), tuple(names)))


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


def _execute(row: Model, sql: str, fields: list[Any]) -> None:
    connection = connections[DEFAULT_DB_ALIAS]
    values = [field.get_db_prep_save(getattr(row, field.attname), connection) for field in fields]
    with connection.cursor() as cursor:
        cursor.execute(sql, values)
