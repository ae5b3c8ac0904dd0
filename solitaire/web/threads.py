"""Threads that do blocking work for the event loop."""

import asyncio
import threading
from collections.abc import Callable
from queue import SimpleQueue
from typing import Any, TypeVar

T = TypeVar("T")

MOST_WAITING = 1000


class BusyError(Exception):
    pass


class Threads:
    """Unlike a ThreadPoolExecutor's, the queue has an end, and a hung thread cannot delay exit."""

    def __init__(self, name: str, count: int) -> None:
        self._queue: SimpleQueue[tuple[asyncio.Future[Any], Callable[[], Any]]] = SimpleQueue()
        for _ in range(count):
            threading.Thread(target=self._work, name=name, daemon=True).start()

    def run(self, work: Callable[[], T]) -> asyncio.Future[T]:
        if self._queue.qsize() >= MOST_WAITING:
            raise BusyError
        future = asyncio.get_running_loop().create_future()
        self._queue.put((future, work))
        return future

    def _work(self) -> None:
        while True:
            future, work = self._queue.get()
            try:
                outcome = (future.set_result, work())
            except BaseException as error:
                outcome = (future.set_exception, error)
            if not future.cancelled():
                future.get_loop().call_soon_threadsafe(_settle, future, *outcome)


def _settle(future: asyncio.Future[Any], setter: Callable[[Any], None], value: Any) -> None:
    if not future.cancelled():
        setter(value)
