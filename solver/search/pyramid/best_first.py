"""The search proper. A node is an outline, the talon that is left, and the earliest time at it."""

from typing import NamedTuple

import numpy as np

from games.rules.cards import KING

from ..covering.tables import table_for
from ..jit import inlined, kernel, step, word
from ..parts.heap import pop, push
from ..parts.keys import mix
from ..parts.records import NOWHERE, Records
from ..parts.sets import first, popcount
from .outlines import DEAD, START, Graph
from .talon import PASS, sort_talon, waste_top

NODE = np.dtype(
    [
        ("talon", np.int64),
        ("outline", np.int32),
        ("parent", np.int32),
        ("step", np.int32),
        ("time", np.int16),
        # Since it was stored, the same cards have been reached earlier.
        ("overtaken", np.bool_),
    ],
    align=True,
)
BYTES_EACH = NODE.itemsize + 8 + 16
_INDEX_BITS = 32
_ONE = word(1)


class Store(NamedTuple):
    nodes: Records
    table: Records
    heap: Records
    #: The talon's cards of each rank.
    by_rank: Records


def store_for(positions: int) -> Store:
    nodes, heap = np.empty(positions, NODE), np.empty(positions, np.int64)
    return Store(nodes, table_for(positions), heap, np.empty(KING + 1, np.int64))


@inlined
def _slot_of(store: Store, outline: int, talon: int) -> int:
    table = store.table
    slot = mix(mix(talon) + outline) & len(table) - 1
    while table[slot]:
        node = store.nodes[table[slot] - 1]
        if node.talon == talon and node.outline == outline:
            break
        slot = slot + 1 & len(table) - 1
    return slot


@step
def explore(
    graph: Graph, store: Store, start: int, talon: int, time: int, redeals: int, short: bool
) -> tuple[int, int, bool]:
    """The nodes stored, the one nearest to a win, and whether nothing was left to try.

    The table must be empty. With `short` it goes on after a win, to look for an earlier one.
    """
    outlines, nodes, heap = graph.outlines, store.nodes, store.heap
    length = 0
    for cards in store.by_rank:
        length += popcount(cards)
    root = nodes[0]
    root.outline, root.talon, root.time, root.overtaken = start, talon, time, False
    heap[0], waiting, stored, best = 0, _ONE, 1, 0
    deadline = (redeals + 1) * PASS
    while waiting:
        index = heap[0] & (1 << _INDEX_BITS) - 1
        waiting = pop(heap, waiting)
        node = nodes[index]
        if node.overtaken or node.time >= deadline:
            continue
        passes, cursor = divmod(node.time, PASS)
        top = waste_top(node.talon, cursor)
        for at in range(outlines[node.outline].first_step, outlines[node.outline].end_step):
            taken = graph.steps[at]
            after = outlines[taken.to]
            if after.need >= DEAD:
                continue
            from_talon = taken.other == NOWHERE
            cards = node.talon & store.by_rank[taken.rank] if from_talon else 1
            while cards:
                card = first(cards)
                cards &= cards - 1
                talon, time = node.talon, node.time
                if from_talon:
                    talon ^= 1 << card
                    # The cursor moves up to the next card, so that equal times look equal.
                    following = first((talon | 1 << length) >> card << card)
                    time = (passes + (card < top)) * PASS + following
                if time >= deadline:
                    continue
                slot = _slot_of(store, taken.to, talon)
                known = store.table[slot]
                if known:
                    if nodes[known - 1].time <= time:
                        continue
                    nodes[known - 1].overtaken = True
                if stored == len(nodes):
                    return stored, best, False
                child = nodes[stored]
                child.outline, child.talon, child.time = taken.to, talon, time
                child.parent, child.step, child.overtaken = index, at, False
                if not after.left or after.need < outlines[nodes[best].outline].need or not best:
                    best = stored
                # In passes, those spent and those to come; then the fewer cards.
                spent = time // PASS + time % PASS / (length + 1)
                cost = int((spent + after.need) * 4096) * 32 + popcount(after.left)
                waiting = push(heap, waiting, cost << _INDEX_BITS | stored)
                stored += 1
                store.table[slot] = stored
                if not after.left:
                    if not short:
                        return stored, best, False
                    deadline = time
    return stored, best, True


@kernel
def run(
    graph: Graph, store: Store, row: Records, cursor: int, redeals: int, short: bool
) -> tuple[int, int, bool]:
    talon = sort_talon(row, store.by_rank)
    return explore(graph, store, START, talon, cursor, redeals, short)
