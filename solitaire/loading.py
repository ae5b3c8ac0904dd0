"""Starting a process quickly."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def loading_for_good() -> Iterator[None]:
    """Keeps the garbage collector away from what is loaded inside, now and afterwards.

    Modules stay until the process ends. Walking through them again and again would slow the start
    and the exit, and in a web process it would hold up every request in hand.
    """
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        if was_enabled:
            gc.enable()
