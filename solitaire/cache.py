"""The caches. Logging in depends on them, so Redis falls back on the database."""

import errno
from collections.abc import Callable
from typing import Any

from django.core.cache import caches
from django.core.cache.backends import db
from django.core.cache.backends.redis import RedisCache
from redis import RedisError

from . import disk
from .outages import REDIS_TIMEOUTS, redis_failed, redis_outage


class DatabaseCache(db.DatabaseCache):
    def add(self, *args: Any, **kwargs: Any) -> bool:
        # Django hides a failed write, which allauth would report as too many attempts.
        added = super().add(*args, **kwargs)
        if not added and not disk.database_has_room():
            raise OSError(errno.ENOSPC, "The database's disk is full.")
        return added


def _is_lock(key: object) -> bool:
    """allauth's locks stay in the database.

    A hung Redis takes a lock when it wakes, long after we gave up, or misses its release. Nobody
    would free that lock, and the next login would be refused as one too many.
    """
    return isinstance(key, str) and key.endswith(":lock")


def _with_fallback(name: str) -> Callable[..., Any]:
    def method(self: RedisCache, key: Any, *args: Any, **kwargs: Any) -> Any:
        if not (redis_outage.ongoing or _is_lock(key)):
            try:
                return getattr(RedisCache, name)(self, key, *args, **kwargs)
            except RedisError as error:
                redis_failed(error)
        return getattr(caches["database"], name)(key, *args, **kwargs)

    return method


class FallbackCache(RedisCache):
    def __init__(self, server: str, params: dict[str, Any]) -> None:
        super().__init__(server, {"OPTIONS": REDIS_TIMEOUTS} | params)

    add = _with_fallback("add")
    get = _with_fallback("get")
    set = _with_fallback("set")
    touch = _with_fallback("touch")
    delete = _with_fallback("delete")
    get_many = _with_fallback("get_many")
    set_many = _with_fallback("set_many")
    delete_many = _with_fallback("delete_many")
    has_key = _with_fallback("has_key")
    incr = _with_fallback("incr")
