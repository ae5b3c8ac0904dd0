"""The three statements of a move, written out.

The ORM takes longer to build each of these than the database takes to run it, and a move is nearly
every request. Values still pass through the models' fields, so both databases are served.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, TypeVar
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, Model
from django.db.models.expressions import Col

from accounts.models import Player

from .models import Action, Game

M = TypeVar("M", bound=Model)


def select_game(game_id: UUID) -> Game | None:
    """As `Game.objects.select_related("player")` would find it."""
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(_game_with_player(), _values(Game, {"id": game_id}))
        row = cursor.fetchone()
    if row is None:
        return None
    width = len(_fields(Game))
    game = _instance(Game, row[:width])
    game.player = _instance(Player, row[width:])
    return game


def update_game(game: Game, changes: Mapping[str, object]) -> bool:
    """Store the changes only if the row still has the version of the game in hand."""
    columns = ", ".join(f'"{name}" = %s' for name in changes)
    values = _values(Game, changes) + _values(Game, {"id": game.pk, "version": game.version})
    return _run(f"UPDATE play_game SET {columns} WHERE id = %s AND version = %s", values) == 1


def insert_action(**row: object) -> None:
    columns, places = ", ".join(f'"{name}"' for name in row), ", ".join(["%s"] * len(row))
    _run(f"INSERT INTO play_action ({columns}) VALUES ({places})", _values(Action, row))


@cache
def _game_with_player() -> str:
    game, player = (
        ", ".join(f'{model._meta.db_table}."{name}"' for name in _fields(model))
        for model in (Game, Player)
    )
    return (
        f"SELECT {game}, {player} FROM play_game"
        " JOIN accounts_player ON accounts_player.id = player_id WHERE play_game.id = %s"
    )


def _instance(model: type[M], row: Sequence[object]) -> M:
    connection, values = connections[DEFAULT_DB_ALIAS], list(row)
    for index, column, convert in _converters(model):
        values[index] = convert(values[index], column, connection)
    return model.from_db(DEFAULT_DB_ALIAS, _fields(model).keys(), values)


@cache
def _converters(model: type[Model]) -> list[tuple[int, Col, Callable[..., object]]]:
    """What the ORM does to the values that it reads, such as parsing SQLite's dates."""
    connection = connections[DEFAULT_DB_ALIAS]
    columns = [field.cached_col for field in _fields(model).values()]
    return [
        (index, column, convert)
        for index, column in enumerate(columns)
        for convert in (
            *connection.ops.get_db_converters(column),
            *column.get_db_converters(connection),
        )
    ]


def _values(model: type[Model], row: Mapping[str, object]) -> list[Any]:
    connection = connections[DEFAULT_DB_ALIAS]
    fields = _fields(model)
    return [fields[name].get_db_prep_save(value, connection) for name, value in row.items()]


@cache
def _fields(model: type[Model]) -> dict[str, "Field[Any, Any]"]:
    return {field.attname: field for field in model._meta.concrete_fields}


def _run(statement: str, values: list[Any]) -> int:
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(statement, values)
        return int(cursor.rowcount)
