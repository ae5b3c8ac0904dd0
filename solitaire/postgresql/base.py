"""Django's PostgreSQL backend, made to give up on a server that hangs.

A hung server enforces no timeout, and a time limit of ours would cut off long statements. So when
a statement is slow, a second connection asks whether the server answers at all. That needs no
setting on the server, and so works through a pooler.
"""

import re
import threading
import time
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

import psycopg
from celery.signals import beat_init, worker_ready
from django.core.signals import request_started
from django.db.backends.postgresql import base
from psycopg.abc import PQGen

from ..outages import Outage

T = TypeVar("T")

#: The wait before a slow statement is looked into, and the wait for each step of looking.
SILENCE_SECONDS = 2
#: A connection that has passed its health check is trusted for this long.
CHECK_STANDS_SECONDS = 0.25
#: A server or pooler that turns a connection away for this reason is alive.
_CROWDED = re.compile("too many|connection slots|no more connections")

_outage = Outage("PostgreSQL", pause_seconds=0.5)
_serving = threading.Event()


def _start_serving(**_: Any) -> None:
    """Only web processes, workers and beat give up. A command such as `migrate` never does."""
    _serving.set()


request_started.connect(_start_serving)
worker_ready.connect(_start_serving)
beat_init.connect(_start_serving)


class DatabaseWrapper(base.DatabaseWrapper):
    health_check_done: bool
    _checked_at = 0.0

    def close_if_health_check_failed(self) -> None:
        """Django checks before every request. A busy site is spared most of those round trips."""
        if self.health_check_done:
            return
        if _outage.ongoing or time.monotonic() - self._checked_at > CHECK_STANDS_SECONDS:
            super().close_if_health_check_failed()
            self._checked_at = time.monotonic()
        self.health_check_done = True

    def get_new_connection(self, conn_params: dict[str, Any]) -> psycopg.Connection[Any]:
        if _outage.ongoing:
            raise psycopg.OperationalError("PostgreSQL has stopped answering.")
        try:
            connection: psycopg.Connection[Any] = super().get_new_connection(conn_params)
        except psycopg.errors.ConnectionTimeout as error:
            if _serving.is_set():
                _outage.begin(error, until=partial(_answers, conn_params))
            raise
        _watch(connection, keep_waiting=partial(_is_worth_waiting, conn_params))
        return connection

    def is_usable(self) -> bool:
        return not _outage.ongoing and super().is_usable()


def _is_worth_waiting(params: dict[str, Any]) -> bool:
    if not _serving.is_set() or _answers(params):
        return True
    _outage.begin("a statement and a test both went unanswered", until=partial(_answers, params))
    return False


def _answers(params: dict[str, Any]) -> bool:
    options = params | {"connect_timeout": SILENCE_SECONDS, "autocommit": True}
    try:
        with psycopg.connect(**options) as connection:
            # A pooler accepts a connection even when the server behind it hangs.
            _watch(connection, keep_waiting=lambda: False)
            connection.execute("SELECT 1")
    except psycopg.Error as error:
        return bool(_CROWDED.search(str(error)))
    return True


class _SilenceError(psycopg.OperationalError):
    pass


def _watch(connection: psycopg.Connection[Any], *, keep_waiting: Callable[[], bool]) -> None:
    """Every exchange with the server, a commit too, goes through the connection's `wait`."""
    plain_wait = connection.wait

    def wait(steps: PQGen[T], *args: Any, **kwargs: Any) -> T:
        try:
            return plain_wait(_until_silence(steps, keep_waiting), *args, **kwargs)
        except _SilenceError:
            connection.close()
            raise

    connection.wait = wait  # type: ignore[method-assign,assignment]


def _until_silence(steps: PQGen[T], keep_waiting: Callable[[], bool]) -> PQGen[T]:
    """Passes on psycopg's steps. It wakes them ten times a second while the socket is not ready."""
    silent_since = None
    try:
        wanted = next(steps)
        while True:
            if ready := (yield wanted):
                silent_since = None
            elif silent_since is None:
                silent_since = time.monotonic()
            elif time.monotonic() - silent_since > SILENCE_SECONDS:
                # The answer may have come during the test, so the socket gets a last look.
                if not keep_waiting() and not (ready := (yield wanted)):
                    raise _SilenceError("PostgreSQL has stopped answering.")
                silent_since = None
            wanted = steps.send(ready)
    except StopIteration as end:
        result: T = end.value
        return result
