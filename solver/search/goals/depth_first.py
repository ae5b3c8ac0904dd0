"""Following the move that looks best, and going back when the goal is out of reach."""

import numpy as np

from ..jit import inlined, kernel, step
from ..parts.keys import mix
from ..parts.records import NOWHERE, Record, Records
from .bounds import moves_needed
from .moves import list_moves, shift, takes
from .records import FOUNDATION, MOST_MOVES, NEVER

NO_LINE, OUT_OF_BUDGET = -1, -2
_TRIED = 1 << 30


@inlined
def _dislike(table: Record, move: Record) -> int:
    """What a player has against a move, in hundredths of a move."""
    if move.target >= FOUNDATION:
        return -40
    if move.source >= FOUNDATION:
        return 80
    dislike = 0 if table.heights[move.target] else 25
    left = table.heights[move.source] - move.count
    if left and takes(table, table.cards[move.source, left - 1], table.cards[move.source, left]):
        dislike += 30
    return int(dislike - 20 * (move.source >= table.piles))


@step
def _look(table: Record, found: Records, which: int, left: int, noise: int, seed: int) -> int:
    """List the moves, and mark as tried those that put the goal out of reach."""
    listed = list_moves(table, found, which)
    for index in range(listed):
        move = found[index]
        dislike = _dislike(table, move)
        shift(table, move.source, move.target, move.count)
        needed = moves_needed(table) + move.cost
        chance = (mix(table.key + seed) >> 16 & 0xFFFF) * noise >> 16
        move.looks = 100 * needed + dislike + chance if needed <= left else _TRIED
        shift(table, move.target, move.source, move.count)
    return listed


@inlined
def _best(found: Records, listed: int) -> int:
    best, looks = NOWHERE, _TRIED
    for index in range(listed):
        if found[index].looks < looks:
            best, looks = index, found[index].looks
    return best


@inlined
def _is_sooner(met: Records, key: int, left: int) -> bool:
    """Enter a position, unless it has been met with as many moves left. Those are its low bits."""
    key = key >> 8 << 8 | 128
    slot = key >> 8 & len(met) - 1
    while met[slot] and met[slot] >> 7 != key >> 7:
        slot = slot + 1 & len(met) - 1
    if met[slot] and met[slot] & 127 >= left:
        return False
    met[slot] = key | left
    return True


@kernel
def bound(tables: Records) -> int:
    return min(moves_needed(tables[0]), NEVER)


@kernel
def search(
    tables: Records,
    found: Records,
    line: Records,
    met: Records,
    which: int,
    budget: int,
    goes_back: bool,
    noise: int,
    seed: int,
) -> int:
    """Write a line that costs `len(line)` moves at most, and return its length or why it has none.

    `found` has a row of `MOST_MOVES` for each move of the line, and `met` room for the budget.
    """
    table, left, depth = tables[0], len(line), 0
    listed = np.zeros(left + 1, np.int64)
    if not moves_needed(table):
        return 0
    _is_sooner(met, table.key, left)
    listed[0] = _look(table, found[0], which, left, noise, seed)
    is_whole = True
    while True:
        is_whole &= listed[depth] < MOST_MOVES
        index = _best(found[depth], listed[depth])
        if index == NOWHERE:
            if not (depth and goes_back):
                return NO_LINE if is_whole and goes_back else OUT_OF_BUDGET
            depth -= 1
            shift(table, line[depth].target, line[depth].source, line[depth].count)
            left += line[depth].cost
            continue
        move = found[depth, index]
        move.looks = _TRIED
        shift(table, move.source, move.target, move.count)
        if not _is_sooner(met, table.key, left - move.cost):
            shift(table, move.target, move.source, move.count)
            continue
        if not budget:
            return OUT_OF_BUDGET
        line[depth] = move
        budget, left, depth = budget - 1, left - move.cost, depth + 1
        if not moves_needed(table):
            return depth
        listed[depth] = _look(table, found[depth], which, left, noise, seed)
