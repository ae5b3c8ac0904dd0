"""An easier game, solved in full: any card of the talon can be had by waiting for it.

Its positions, the outlines, hold the places left and how many cards of each rank the talon has.
Every real move is a step between two outlines, so where the outline is dead the game is lost.
"""

from typing import NamedTuple

import numpy as np

from games.rules.cards import KING
from games.rules.covering import Pyramid

from ..covering.rows import PLACES, cover_sets
from ..covering.tables import table_for
from ..jit import inlined, kernel, step, word
from ..parts.keys import mix
from ..parts.records import NOWHERE, Records
from ..parts.sets import first, popcount

OUTLINE = np.dtype(
    [
        # Four bits for each rank.
        ("counts", np.int64),
        # The passes that a win takes on average if cards come at random: when the next step is
        # to wait for the talon, and when it is the best one.
        ("wait", np.float64),
        ("need", np.float64),
        ("left", np.int32),
        ("first_step", np.int32),
        ("end_step", np.int32),
    ],
    align=True,
)
#: A place leaves with another, or with a talon card of that rank if `other` is NOWHERE.
STEP = np.dtype(
    [("to", np.int32), ("place", np.int8), ("other", np.int8), ("rank", np.int8)], align=True
)
#: No live outline needs so many passes. A dead one needs more, the more cards it must leave.
DEAD = 100.0
#: The index of the outline from which a graph was built.
START = word(0)

_COVERS = cover_sets(Pyramid())
_STEPS_EACH, _MOST_STEPS = 8, 128
_FIRST_ROOM = 1 << 15
BYTES_EACH = OUTLINE.itemsize + _STEPS_EACH * STEP.itemsize + 16


class Graph(NamedTuple):
    outlines: Records
    steps: Records


def graph_of(row: Records, most: int) -> Graph | None:
    """None if it has more than `most` outlines."""
    room = min(_FIRST_ROOM, most)
    while True:
        outlines = np.empty(room, OUTLINE)
        steps = np.empty(room * _STEPS_EACH + _MOST_STEPS, STEP)
        if count := _build(row, outlines, steps, table_for(room)):
            return Graph(outlines[:count], steps)
        if room == most:
            return None
        room = min(4 * room, most)


@inlined
def _uncovered(left: int) -> int:
    free = 0
    for place in range(PLACES):
        free |= (left & _COVERS[place] == 0) << place
    return free & left


@step
def _enter(
    left: int, counts: int, by_rank: Records, outlines: Records, table: Records, count: int
) -> int:
    """The index of an outline, which is `count` if it is new."""
    while left & by_rank[KING] and _uncovered(left) & by_rank[KING]:
        left ^= _uncovered(left) & by_rank[KING]
    for rank in range(1, KING):
        if not left & by_rank[KING - rank]:
            counts &= ~(15 << 4 * rank)
    slot = mix(mix(counts) + left) & len(table) - 1
    while table[slot]:
        known = outlines[table[slot] - 1]
        if known.left == left and known.counts == counts:
            return int(table[slot] - 1)
        slot = slot + 1 & len(table) - 1
    if count < len(outlines):
        outlines[count].left, outlines[count].counts, table[slot] = left, counts, count + 1
    return count


@step
def _rate(index: int, outlines: Records, steps: Records, by_card: Records) -> None:
    """Work out `wait` and `need` from those of the outlines that follow."""
    outline, ranks = outlines[index], 0
    need = wait = DEAD * popcount(outline.left)
    for at in range(outline.first_step, outline.end_step):
        after, rank = outlines[steps[at].to].need, steps[at].rank
        if steps[at].other != NOWHERE:
            need = min(need, after)
        elif not ranks >> rank & 1 or after < by_card[rank]:
            by_card[rank] = after
            ranks |= 1 << rank
    # Take the ranks that are better than waiting on, until that choice no longer changes.
    while ranks:
        total, cards, rest = 1.0, 0, ranks
        while rest:
            rank = first(rest)
            rest &= rest - 1
            if by_card[rank] < wait:
                copies = outline.counts >> 4 * rank & 15
                total, cards = total + copies * by_card[rank], cards + copies
        if not cards or total / cards >= wait:
            break
        wait = total / cards
    outline.wait, outline.need = wait, min(need, wait)


@kernel
def _build(row: Records, outlines: Records, steps: Records, table: Records) -> int:
    """The number of outlines, or 0 if there is no room for them."""
    by_rank, left, counts = np.zeros(KING + 1, np.int64), 0, 0
    for slot, rank in enumerate(row):
        if slot < PLACES and rank:
            by_rank[rank] |= 1 << slot
            left |= 1 << slot
        elif 0 < rank < KING:
            counts += 1 << 4 * rank
    index = taken = _enter(left, counts, by_rank, outlines, table, START)
    count = index + 1
    while index < count:
        left, counts = outlines[index].left, outlines[index].counts
        outlines[index].first_step, free = taken, _uncovered(left)
        while free:
            place = first(free)
            free &= free - 1
            rank = KING - row[place]
            others = free & by_rank[rank] | (counts >> 4 * rank & 15 > 0) << PLACES
            while others:
                other = first(others)
                others &= others - 1
                rest = left & ~(1 << place | 1 << other)
                used = 1 << 4 * rank if other == PLACES else 0
                to = _enter(rest, counts - used, by_rank, outlines, table, count)
                if to == len(outlines) or taken == len(steps):
                    return 0
                count = max(count, to + 1)
                each = steps[taken]
                each.to, each.place, each.rank = to, place, rank
                each.other = NOWHERE if used else other
                taken += 1
        outlines[index].end_step = taken
        index += 1
    by_card = np.zeros(KING)
    for size in range(PLACES + 1):
        for index in range(count):
            if popcount(outlines[index].left) == size:
                _rate(index, outlines, steps, by_card)
    return count
