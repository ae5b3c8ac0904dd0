"""Recognising an action that has already been played.

The table gives each action a key: the name of a browser window, a dash and a count. An action comes
again when its answer was lost, or when a second window has taken it over. By then the first window
may have played later actions, so a game remembers several keys of each window.

They are stored as one word for each window, the latest last: `first-1,2,5 second-1`.
"""

MOST_WINDOWS = 8
#: For each window.
MOST_KEYS = 50


def remember(keys: str, key: str) -> str:
    """The stored keys with this one added, and any that are now too old left out."""
    if not key:
        return keys
    windows = _counts_by_window(keys)
    window, _, count = key.rpartition("-")
    windows[window] = [*windows.pop(window, []), count][-MOST_KEYS:]
    words = [f"{name}-{','.join(counts)}" for name, counts in windows.items()]
    return " ".join(words[-MOST_WINDOWS:])


def is_known(keys: str, key: str) -> bool:
    window, _, count = key.rpartition("-")
    return bool(key) and count in _counts_by_window(keys).get(window, [])


def _counts_by_window(keys: str) -> dict[str, list[str]]:
    parts = (word.rpartition("-") for word in keys.split())
    return {window: counts.split(",") for window, _, counts in parts}
