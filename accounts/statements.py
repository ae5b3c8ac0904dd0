"""Running SQL that is written out, for the few requests that make up nearly all of the load.

The ORM takes longer to build such a statement than the database takes to run it. Values still pass
through the models' fields, so both databases are served.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, JSONField, Model
from django.db.models.expressions import Col

M = TypeVar("M", bound=Model)

#: Both databases take these as they are.
_PLAIN = frozenset([str, int, bool, type(None)])


def first_row(statement: str, values: Sequence[Any]) -> tuple[Any, ...] | None:
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(statement, values)
        row: tuple[Any, ...] | None = cursor.fetchone()
    return row


def all_rows(statement: str, values: Sequence[Any]) -> list[tuple[Any, ...]]:
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(statement, values)
        return list(cursor.fetchall())


def run(statement: str, values: Sequence[Any]) -> int:
    """Returns how many rows it changed."""
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(statement, values)
        return int(cursor.rowcount)


def insert(model: type[Model], row: Mapping[str, object], *, on_conflict: str = "") -> None:
    names, places = ", ".join(f'"{name}"' for name in row), ", ".join(["%s"] * len(row))
    statement = f"INSERT INTO {model._meta.db_table} ({names}) VALUES ({places})"
    run(
        f"{statement} ON CONFLICT {on_conflict}" if on_conflict else statement, prepared(model, row)
    )


def prepared(model: type[Model], row: Mapping[str, object]) -> list[Any]:
    """The values of these fields, as the database takes them."""
    connection, known = connections[DEFAULT_DB_ALIAS], fields(model)
    return [
        value
        if type(value) in _PLAIN and not isinstance(known[name], JSONField)
        else known[name].get_db_prep_save(value, connection)
        for name, value in row.items()
    ]


def instance(model: type[M], row: Sequence[object]) -> M:
    """A model from a row that has all its `columns`."""
    connection, values = connections[DEFAULT_DB_ALIAS], list(row)
    for index, column, convert in _converters(model):
        values[index] = convert(values[index], column, connection)
    return model.from_db(DEFAULT_DB_ALIAS, fields(model).keys(), values)


@cache
def columns(model: type[Model]) -> str:
    return ", ".join(f'{model._meta.db_table}."{name}"' for name in fields(model))


@cache
def fields(model: type[Model]) -> dict[str, "Field[Any, Any]"]:
    return {field.attname: field for field in model._meta.concrete_fields}


@cache
def _converters(model: type[Model]) -> list[tuple[int, Col, Callable[..., object]]]:
    """What the ORM does to the values that it reads, such as parsing SQLite's dates."""
    connection = connections[DEFAULT_DB_ALIAS]
    return [
        (index, column, convert)
        for index, column in enumerate(field.cached_col for field in fields(model).values())
        for convert in (
            *connection.ops.get_db_converters(column),
            *column.get_db_converters(connection),
        )
    ]
