"""The positions that a search has met. The arrays start small and grow with it."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..jit import inlined, step
from ..parts.sets import ALL_CARDS
from .colours import blurred
from .records import BLIND, EXACT, Game, Records, State, Words
from .sets import scramble

NODE = np.dtype([("parent", np.int32), ("step", np.int32), ("moves", np.int32)])
#: A row holds these, then the piles.
_PARKED, _PARKED_TWICE, _HOME, _HALF_HOME, _SWAPPABLE, _PILES = range(6)

#: A table entry is the high half of a state's hash, over its number plus one.
HALF = 32
LOW_HALF = (1 << HALF) - 1

_FIRST_CAPACITY = 2048
_GROWTH = 8


class Store(NamedTuple):
    rows: Words
    nodes: Records
    heap: Words
    table: Words
    #: How many states have had each outline, by its hash. A clash only changes the search's order.
    tallies: NDArray[np.uint16]


def new_store(piles: int, limit: int) -> Store:
    return _allocate(piles, min(limit, _FIRST_CAPACITY))


def grown(store: Store, limit: int) -> Store:
    """A full store's contents with more room, but for the table, which `rehash` must fill."""
    size, width = store.rows.shape
    larger = _allocate(width - _PILES, _next_capacity(size, limit))
    for old, new in zip(store[:3], larger[:3], strict=True):
        new[:size] = old
    larger.tallies.reshape(-1, len(store.tallies))[:] = store.tallies
    return larger


def peak_bytes(piles: int, limit: int) -> int:
    """While it grows for the last time, a store is held beside one of up to a quarter its size."""
    each = 8 * (_PILES + piles) + NODE.itemsize + 8
    return (limit * each + _table_size(limit) * (8 + 2)) * 5 // 4


def _next_capacity(size: int, limit: int) -> int:
    return size * _GROWTH if size * _GROWTH * 4 <= limit else limit


def _table_size(capacity: int) -> int:
    return 1 << (capacity * 3 // 2).bit_length()


def _allocate(piles: int, capacity: int) -> Store:
    slots = _table_size(capacity)
    return Store(
        np.empty((capacity, _PILES + piles), np.int64),
        np.empty(capacity, NODE),
        np.empty(capacity, np.int64),
        np.zeros(slots, np.int64),
        np.zeros(slots, np.uint16),
    )


@step
def rehash(old: Words, new: Words) -> None:
    for at in range(len(old)):
        entry = old[at]
        if entry:
            slot = entry >> HALF & len(new) - 1
            while new[slot]:
                slot = slot + 1 & len(new) - 1
            new[slot] = entry


@inlined
def save(game: Game, state: State, rows: Words, index: int) -> None:
    rows[index, _PARKED], rows[index, _PARKED_TWICE] = state.parked, state.parked_twice
    rows[index, _HOME], rows[index, _HALF_HOME] = state.home, state.half_home
    rows[index, _SWAPPABLE] = state.swappable
    for slot in range(game.piles):
        rows[index, _PILES + slot] = state.piles[slot]


@inlined
def load(game: Game, state: State, rows: Words, index: int) -> None:
    state.parked, state.parked_twice = rows[index, _PARKED], rows[index, _PARKED_TWICE]
    state.home, state.half_home = rows[index, _HOME], rows[index, _HALF_HOME]
    state.swappable = rows[index, _SWAPPABLE]
    for slot in range(game.piles):
        state.piles[slot] = rows[index, _PILES + slot]


@inlined
def hash_of(game: Game, state: State) -> int:
    """The same for any order of the piles. The cells hold whatever is nowhere else."""
    total = state.home * 3 + state.half_home * 5
    for slot in range(game.piles):
        total += scramble(blurred(state.piles[slot], ALL_CARDS if game.sight != EXACT else 0))
    return scramble(total) & ~LOW_HALF


@inlined
def _matches(game: Game, state: State, rows: Words, index: int) -> bool:
    """Whether a stored state stands for this one. No proof rests on a hash alone."""
    if rows[index, _HOME] != state.home or rows[index, _HALF_HOME] != state.half_home:
        return False
    alike = ALL_CARDS if game.sight == BLIND else rows[index, _SWAPPABLE]
    if state.swappable & ~alike:
        return False
    for slot in range(game.piles):
        pile = blurred(state.piles[slot], alike)
        if pile != blurred(rows[index, _PILES + slot], alike):
            surplus = 0
            for other in range(game.piles):
                surplus += blurred(state.piles[other], alike) == pile
                surplus -= blurred(rows[index, _PILES + other], alike) == pile
            if surplus:
                return False
    return True


@inlined
def find(game: Game, state: State, key: int, rows: Words, table: Words) -> int:
    """The table's slot for a state with this hash: its own, or the empty one where it belongs."""
    slot = key >> HALF & len(table) - 1
    while table[slot]:
        entry = table[slot]
        if entry & ~LOW_HALF == key and _matches(game, state, rows, (entry & LOW_HALF) - 1):
            break
        slot = slot + 1 & len(table) - 1
    return slot
