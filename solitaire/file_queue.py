"""Celery's file transport, mended so that a message is never read, or left, half written."""

import contextlib
import os
import time
import uuid
from pathlib import Path
from queue import Empty
from typing import Any

from kombu.transport import filesystem
from kombu.utils.json import dumps, loads

#: A draft lasts a moment. One as old as this was left by a process that died.
LEFTOVER_SECONDS = 60


class Channel(filesystem.Channel):
    _next_clearing = 0.0

    def _put(self, queue: str, payload: Any, **kwargs: Any) -> None:  # type: ignore[override]
        self._clear_leftovers()
        draft = Path(self.data_folder_out) / f"{time.time_ns()}_{uuid.uuid4()}.draft"
        try:
            draft.write_text(dumps(payload))
            draft.rename(draft.with_suffix(f".{queue}.msg"))
        except OSError:
            draft.unlink(missing_ok=True)
            raise

    def _get(self, queue: str) -> Any:  # type: ignore[override]
        # Celery's own way copies the message to the temporary folder, whose disk may be full.
        names = os.listdir(self.data_folder_in)  # noqa: PTH208 (this runs 50 times a second)
        for name in sorted(name for name in names if name.endswith(f".{queue}.msg")):
            message = Path(self.data_folder_in, name)
            # Of racing workers, the one that deletes the file has the message.
            with contextlib.suppress(FileNotFoundError, ValueError):
                content = message.read_bytes()
                message.unlink()
                return loads(content)
        raise Empty

    def _clear_leftovers(self) -> None:
        if time.monotonic() < self._next_clearing:
            return
        self._next_clearing = time.monotonic() + LEFTOVER_SECONDS
        for draft in Path(self.data_folder_out).glob("*.draft"):
            with contextlib.suppress(FileNotFoundError):
                if time.time() - draft.stat().st_mtime > LEFTOVER_SECONDS:
                    draft.unlink()


class Transport(filesystem.Transport):
    Channel = Channel
