"""The quick player. It reads no card of the stock before turning it."""

from typing import cast

import numpy as np

from ..covering.rows import PLACES
from ..jit import inlined, kernel, step, word
from ..parts.keys import mix
from ..parts.records import NOWHERE, Record, Records
from ..parts.sets import first, popcount
from .best_first import Store, explore
from .outlines import DEAD, START, Graph
from .talon import sort_talon, waste_top

#: Where some pairs lead without a turn of the stock, and the step that they begin with.
PLAN = np.dtype([("talon", np.int64), ("outline", np.int64), ("first_step", np.int64)])
_MOST_PLANS = 96
#: What a careless player takes a card of the pyramid to cost, and a dead end, in passes.
_CARD, _DEAD_END = 0.1, 8.0
#: As plain constants, these would each have their kernel compiled again.
_NO_SEED, _ANY_WIN = word(0), cast(bool, np.False_)


@inlined
def _cost(outline: Record, care: float, seed: int) -> float:
    """With `care` below 1, it partly just counts cards, and misjudges by chance."""
    wait = outline.wait if outline.wait < DEAD else _DEAD_END + outline.wait / DEAD
    chance = (mix(mix(seed) + outline.left) & 1023) / 1024
    careless = _CARD * (popcount(outline.left) + 1.5 * chance)
    return float(care * wait + (1 - care) * careless + 1e-6 * popcount(outline.left))


@step
def _best_plan(
    graph: Graph, row: Records, plans: Records, cursor: int, care: float, seed: int
) -> int:
    """The plan, from the first, after which it is best to turn the stock."""
    index, count, best, least = 0, 1, 0, np.inf
    while index < count:
        plan = plans[index]
        outline, top = graph.outlines[plan.outline], waste_top(plan.talon, cursor)
        cost = _cost(outline, care, seed) if outline.left else -1.0
        if cost < least:
            best, least = index, cost
        for at in range(outline.first_step, outline.end_step):
            taken, talon = graph.steps[at], plan.talon
            if taken.other == NOWHERE:
                if top == NOWHERE or row[PLACES + top] != taken.rank:
                    continue
                talon ^= 1 << top
            known = 0
            while known < count and (
                plans[known].outline != taken.to or plans[known].talon != talon
            ):
                known += 1
            if known == count < len(plans):
                plans[count].outline, plans[count].talon = taken.to, talon
                plans[count].first_step = plan.first_step if index else at
                count += 1
        index += 1
    return best


@kernel
def play(
    graph: Graph,
    store: Store,
    rows: Records,
    start: int,
    redeals: int,
    cares: Records,
    remembers: bool,
    left: Records,
) -> None:
    """Play each row with its care, and note how many cards it leaves in the pyramid.

    A player who `remembers` the first pass searches the rest, and gives up at a dead outline.
    """
    plans = np.empty(_MOST_PLANS, PLAN)
    for game, row in enumerate(rows):
        at, talon, cursor, passes = START, sort_talon(row, store.by_rank), start, redeals
        while graph.outlines[at].left and not (remembers and graph.outlines[at].need >= DEAD):
            if remembers and not talon >> cursor:
                store.table[:] = 0
                best = explore(graph, store, at, talon, cursor, passes, _ANY_WIN)[1]
                at = store.nodes[best].outline
                break
            plans[0].outline, plans[0].talon = at, talon
            plan = plans[_best_plan(graph, row, plans, cursor, cares[game], game)]
            at, talon = plan.outline, plan.talon
            if talon >> cursor:
                cursor += first(talon >> cursor) + 1
            elif passes:
                cursor, passes = 0, passes - 1
            else:
                break
        left[game] = popcount(graph.outlines[at].left)


@kernel
def first_step(graph: Graph, row: Records, by_rank: Records, cursor: int) -> int:
    """The step that the careful player begins with, or NOWHERE if it turns the stock."""
    plans = np.empty(_MOST_PLANS, PLAN)
    plans[0].outline, plans[0].talon, plans[0].first_step = 0, sort_talon(row, by_rank), NOWHERE
    return int(plans[_best_plan(graph, row, plans, cursor, 1.0, _NO_SEED)].first_step)
