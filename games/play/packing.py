"""The stored form of a finished game's actions. Stored games depend on it: only add to it.

It is a JSON object, compressed with zlib, that holds one list for each field of the actions.
Numbers are stored as differences, which are small and alike, and so compress well:

- `back`: how many actions before the previous one the parent is; 0 unless the player has undone;
- `waits`: microseconds since the previous action, or since 1970 for the first;
- `off_clock`: milliseconds of that wait, rounded down, that the game's clock did not count;
- `moves` and `helped` are as they were.
"""

import json
import zlib
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

_FORMAT = 1
_FIELDS = ("back", "moves", "waits", "off_clock", "helped")
_EPOCH = datetime.fromtimestamp(0, UTC)
_MICROSECOND = timedelta(microseconds=1)


class Entry(NamedTuple):
    """An action, without the position that its moves determine."""

    number: int
    parent: int
    moves: str
    clock_ms: int
    helped: bool
    created_at: datetime


def pack(entries: Sequence[Entry]) -> bytes:
    """For entries that are numbered from 1, in order."""
    rows, at, clock_ms = [], _EPOCH, 0
    for each in entries:
        wait = (each.created_at - at) // _MICROSECOND
        off_clock = wait // 1000 - (each.clock_ms - clock_ms)
        rows.append((each.number - 1 - each.parent, each.moves, wait, off_clock, each.helped))
        at, clock_ms = each.created_at, each.clock_ms
    lists = {name: [row[index] for row in rows] for index, name in enumerate(_FIELDS)}
    text = json.dumps({"format": _FORMAT, **lists}, separators=(",", ":"))
    return zlib.compress(text.encode(), level=9)


def unpack(data: bytes) -> list[Entry]:
    lists = json.loads(zlib.decompress(data))
    if lists["format"] != _FORMAT:
        raise ValueError(f"This game is stored in format {lists['format']}, of a later release.")
    entries, at, clock_ms = [], _EPOCH, 0
    rows = zip(*(lists[name] for name in _FIELDS), strict=True)
    for number, (back, moves, wait, off_clock, helped) in enumerate(rows, start=1):
        at += wait * _MICROSECOND
        clock_ms += wait // 1000 - off_clock
        entries.append(Entry(number, number - 1 - back, moves, clock_ms, helped, at))
    return entries
