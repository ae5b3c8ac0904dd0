"""Django's database sessions, with the one statement that every request runs written out."""

from typing import Any

from django.contrib.sessions.backends import db
from django.contrib.sessions.backends.base import UpdateError
from django.db import OperationalError, connection
from django.utils import timezone

_UNEXPIRED = "SELECT session_data FROM django_session WHERE session_key = %s AND expire_date > %s"


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        now = connection.ops.adapt_datetimefield_value(timezone.now())
        with connection.cursor() as cursor:
            cursor.execute(_UNEXPIRED, [self.session_key, now])
            row = cursor.fetchone()
        # Django itself must meet an unknown key, so that it never stores a session under one.
        return self.decode(row[0]) if row else super().load()

    def save(self, must_create: bool = False) -> None:
        try:
            super().save(must_create)
        except UpdateError as error:
            # Django takes every failed update for a logout in another tab, and answers 400.
            if isinstance(failure := error.__context__, OperationalError):
                raise failure from failure.__cause__
            raise
