"""Keys that stand for positions, and a table of those that have been met."""

from ..jit import inlined
from .heap import Keys

_ODD = 0x2545F4914F6CDD1D


@inlined
def mix(key: int) -> int:
    key *= _ODD
    key = (key ^ key >> 29 & 0x7FFFFFFFF) * _ODD
    return key ^ key >> 32 & 0xFFFFFFFF


@inlined
def is_new(table: Keys, mask: int, key: int) -> bool:
    """Enter a key among the first `mask + 1` slots, unless it is there already."""
    key |= 1  # zero marks a free slot
    slot = key >> 8 & mask
    while table[slot]:
        if table[slot] == key:
            return False
        slot = slot + 1 & mask
    table[slot] = key
    return True
