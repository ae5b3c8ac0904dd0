"""Recognising a request that is sent again because its answer was lost.

A key is the name of a browser window, a dash and a count. A window sends one action at a time, so
only its last key can come again, however much the other windows have played since.
"""

MOST_WINDOWS = 8


def remember(keys: str, key: str) -> str:
    """The stored keys, with this one in place of its window's last."""
    if not key:
        return keys
    window = key.rpartition("-")[0]
    others = [each for each in keys.split() if each.rpartition("-")[0] != window]
    return " ".join([*others, key][-MOST_WINDOWS:])


def is_known(keys: str, key: str) -> bool:
    return key in keys.split()
