"""Numba, set up so that compiled kernels are cached and the cache is never stale."""

import hashlib
import inspect
import logging
import os
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba import types
from numba.extending import intrinsic
from platformdirs import user_cache_path

logger = logging.getLogger(__name__)

F = TypeVar("F", bound=Callable[..., Any])

_PARTS = Path(__file__).parent / "parts"
# Numba has one setting for the folder, and two threads may import searches at once.
_choosing_folder = threading.Lock()


def cache_root() -> Path:
    if folder := os.environ.get("SOLITAIRE_KERNELS"):
        return Path(folder)
    return Path(os.environ.get("SOLITAIRE_DATA") or user_cache_path("solitaire")) / "kernels"


@cache
def _cache_folder(package: Path) -> Path:
    """Named after the sources, since Numba misses a change to a helper in another file.

    So a kernel may call only kernels of its own package and of `parts`.
    """
    digest = hashlib.sha256(os.environ.get("NUMBA_BOUNDSCHECK", "").encode())
    for source in (Path(__file__), *sorted(package.glob("*.py")), *sorted(_PARTS.glob("*.py"))):
        digest.update(source.read_bytes())
    return cache_root() / f"{package.name}-{digest.hexdigest()[:16]}"


def _compile(function: F, **options: Any) -> F:
    folder = _cache_folder(Path(inspect.getfile(function)).parent)
    njit = partial(numba.njit, function, nogil=True, error_model="numpy", **options)
    # If it cannot write there, Numba picks a folder that is not named after the sources, or raises.
    with _choosing_folder, suppress(RuntimeError):
        numba.config.CACHE_DIR = str(folder)
        compiled = njit(cache=True)
        if numba.config.DISABLE_JIT or Path(compiled.stats.cache_path).is_relative_to(folder):
            return cast(F, compiled)
    _warn_of_no_cache()
    return cast(F, njit(cache=False))


@cache
def _warn_of_no_cache() -> None:
    logger.warning(
        "Cannot write to %s, so the solver is compiled anew at each start. "
        "Set SOLITAIRE_KERNELS to a writable folder.",
        cache_root(),
    )


def kernel(function: F) -> F:
    """Compile a function. It releases the GIL, so that a worker's pulse goes on during a search."""
    return _compile(function)


def step(function: F) -> F:
    """Compile a helper that allocates nothing and is called only by other kernels.

    It counts no references to its arrays, which would otherwise cost more than its work.
    """
    return _compile(function, _nrt=False, no_cpython_wrapper=True, no_cfunc_wrapper=True)


def inlined(function: F) -> F:
    """A `step` that is compiled into its callers, for where even the call would be a cost."""
    compiled = step(function)
    cast(Any, compiled).targetoptions["forceinline"] = True
    return compiled


def word(value: int) -> int:
    """A constant to pass between kernels. For each plain int, Numba compiles the callee again."""
    return cast(int, np.int64(value))


def instruction(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    """A function from word to word, for use in kernels, given as LLVM code."""

    def typed(_context: Any, _value: Any) -> Any:
        return types.int64(types.int64), lambda _target, builder, _types, args: emit(builder, *args)

    return cast(Callable[[int], int], intrinsic(typed))
