"""Telling a full disk from other failures. Only a write shows it, since there may be a quota."""

import errno
import resource
import sqlite3
import tempfile
from pathlib import Path

from django.db import Error, connection, transaction

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_POSTGRESQL_DISK_FULL = "53100"
#: More than a move writes.
_TRIAL_BYTES = 64 * 1024


def is_to_blame(error: BaseException | None) -> bool:
    if isinstance(error, OSError):
        return error.errno in _NO_ROOM
    cause = error.__cause__ if isinstance(error, Error) else None
    if isinstance(cause, sqlite3.OperationalError):
        # SQLite also calls it an I/O error, or a file that cannot be opened.
        is_full = getattr(cause, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
        return is_full or not database_has_room()
    return getattr(cause, "sqlstate", None) == _POSTGRESQL_DISK_FULL


def database_has_room() -> bool:
    """False only if the disk is known to be full."""
    if connection.vendor == "sqlite":
        file = Path(connection.settings_dict["NAME"])
        return folder_has_room(file.parent) and not _is_at_size_limit(file)
    try:
        # With so little memory the server writes these rows to a temporary file on its disk.
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET LOCAL work_mem = '64kB'")
            cursor.execute("SELECT count(*) FROM generate_series(1, 5000)")
    except Error as error:
        return not is_to_blame(error)
    return True


def folder_has_room(folder: Path) -> bool:
    try:
        with tempfile.TemporaryFile(dir=folder) as trial:
            trial.write(bytes(_TRIAL_BYTES))
    except OSError as error:
        return not is_to_blame(error)
    return True


def _is_at_size_limit(database: Path) -> bool:
    """Whether SQLite's log, to which every change goes first, is as long as `ulimit -f` allows."""
    most = resource.getrlimit(resource.RLIMIT_FSIZE)[0]
    log = Path(f"{database}-wal")
    return most != resource.RLIM_INFINITY and log.exists() and log.stat().st_size >= most
