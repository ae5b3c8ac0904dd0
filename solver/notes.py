"""Doing long work in short rounds.

Every result is noted. When a round's time is up, the next round starts again from the top and
reads the notes until it comes to something new. So the time decides only where the work pauses.
"""

import time
from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")


class RoundOverError(Exception):
    pass


class Notes:
    def __init__(self, stored: dict[str, Any], *, seconds: float) -> None:
        self._stored, self._seconds = stored, seconds
        self._deadline: float | None = None

    def recall(self, name: str, work: Callable[[], T]) -> T:
        """The noted result, or that of the work, which must be fit for JSON."""
        if name not in self._stored:
            # The clock starts with the round's first new work, so every round gets somewhere.
            if self._deadline is None:
                self._deadline = time.monotonic() + self._seconds
            elif time.monotonic() > self._deadline:
                raise RoundOverError
            self._stored[name] = work()
        result: T = self._stored[name]
        return result
