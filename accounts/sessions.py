"""Django's database sessions, with the one statement that every request runs written out."""

from collections.abc import Sequence
from typing import Any

from django.contrib.sessions.backends import db
from django.contrib.sessions.backends.base import UpdateError
from django.db import OperationalError, connection
from django.utils import timezone

from .statements import first_row

_UNEXPIRED = "SELECT session_data FROM django_session WHERE session_key = %s AND expire_date > %s"


class SessionStore(db.SessionStore):
    _read_ahead: str | None = None

    def load(self) -> dict[str, Any]:
        data, self._read_ahead = self._read_ahead, None
        if data is None and (row := first_row(_UNEXPIRED, self._values())):
            data = row[0]
        # Django itself must meet an unknown key, so that it never stores a session under one.
        return super().load() if data is None else self.decode(data)

    def first_row_and_load(self, statement: str, values: Sequence[Any]) -> tuple[Any, ...] | None:
        """Run a SELECT, and fetch this session in the same round trip if that is still to do."""
        if self.accessed or not self.session_key:
            return first_row(statement, values)
        both = f"SELECT ({_UNEXPIRED}), {statement.removeprefix('SELECT ')}"
        if (row := first_row(both, [*self._values(), *values])) is None:
            return None
        self._read_ahead = row[0]
        return row[1:]

    def _values(self) -> list[Any]:
        return [self.session_key, connection.ops.adapt_datetimefield_value(timezone.now())]

    def save(self, must_create: bool = False) -> None:
        try:
            super().save(must_create)
        except UpdateError as error:
            # Django takes every failed update for a logout in another tab, and answers 400.
            if isinstance(failure := error.__context__, OperationalError):
                raise failure from failure.__cause__
            raise
