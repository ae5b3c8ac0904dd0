"""Leaving a failed service alone, so that only the first request waits to learn of it."""

import logging
import threading
import time
from collections.abc import Callable
from functools import partial

from django.conf import settings
from redis import Redis, RedisError

logger = logging.getLogger(__name__)

#: How long a request waits for Redis to connect, and for each answer.
REDIS_TIMEOUTS = {"socket_connect_timeout": 0.5, "socket_timeout": 0.5}


class Outage:
    """One process's knowledge that a service has failed. A thread looks for its return."""

    def __init__(self, service: str, *, pause_seconds: float) -> None:
        self._service, self._pause_seconds = service, pause_seconds
        self._lock = threading.Lock()
        self._watcher = threading.Thread()

    @property
    def ongoing(self) -> bool:
        return self._watcher.is_alive()

    def begin(self, cause: object, *, until: Callable[[], bool]) -> None:
        with self._lock:
            if not self.ongoing:
                logger.warning("%s is left alone until it answers: %s", self._service, cause)
                self._watcher = threading.Thread(target=self._watch, args=[until], daemon=True)
                self._watcher.start()

    def _watch(self, answers: Callable[[], bool]) -> None:
        time.sleep(self._pause_seconds)
        while not answers():
            time.sleep(self._pause_seconds)
        logger.warning("%s answers again.", self._service)


#: Shared by the cache, the broker and /readyz, so that what one learns spares the others.
redis_outage = Outage("Redis", pause_seconds=3)


def redis_failed(cause: object) -> None:
    redis_outage.begin(cause, until=partial(_redis_answers, settings.REDIS_URL))


def redis_is_well() -> bool:
    if redis_outage.ongoing:
        return False
    if not (answered := _redis_answers(settings.REDIS_URL)):
        redis_failed("it did not answer a ping")
    return answered


def _redis_answers(url: str) -> bool:
    try:
        with Redis.from_url(url, **REDIS_TIMEOUTS) as client:
            return bool(client.ping())
    except RedisError:
        return False
