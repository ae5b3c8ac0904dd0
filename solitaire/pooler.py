"""Working behind a connection pooler, such as PgBouncer in transaction mode."""

import os
from typing import Any

from django.apps import AppConfig
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.signals import connection_created


class Config(AppConfig):
    name = "solitaire.pooler"

    def ready(self) -> None:
        # An operator whose pooler keeps track of prepared statements says so with this option.
        if "prepare_threshold=" not in os.environ.get("DATABASE_URL", ""):
            connection_created.connect(_prepare_nothing_behind_a_pooler)


def _prepare_nothing_behind_a_pooler(connection: BaseDatabaseWrapper, **signal: Any) -> None:
    """A statement is prepared in one server process, and the next transaction may get another."""
    if connection.vendor != "postgresql":
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_backend_pid()")
        # A pooler makes up the process id with which it greets a client.
        if cursor.fetchone()[0] != connection.connection.info.backend_pid:
            connection.connection.prepare_threshold = None
