"""One pass of the search. Each step clears one card, after as few turns as that card needs.

So positions fall into levels by the cards left. Of those with the same places and the same rank on
the waste, it keeps the one with the fewest turns, and among equals the one with the longer streaks.
"""

import numpy as np

from games.rules.cards import KING

from ..covering.rows import PLACES
from ..jit import inlined, kernel
from ..parts.keys import mix
from ..parts.records import Record, Records
from ..parts.sets import first
from .peaks import follows, uncovered

NODE = np.dtype(
    [
        ("left", np.int32),
        ("parent", np.int32),
        # The nth card of a streak scores n.
        ("score", np.int16),
        ("streak", np.int8),
        ("turns", np.int8),
        # The place that was cleared last, and the rank on the waste.
        ("place", np.int8),
        ("top", np.int8),
    ],
    align=True,
)
_NEVER = 64


@inlined
def _cost(turns: int, score: int, streak: int) -> int:
    """A streak that is still running will probably earn its length again."""
    return turns * 1024 - score - streak


@inlined
def _cost_of(node: Record) -> int:
    return _cost(node.turns, node.score, node.streak)


@kernel
def sweep(
    row: Records, waste: int, nodes: Records, table: Records, width: int, most_turns: int
) -> tuple[int, int, bool]:
    """The nodes stored, the best of the last level, and whether nothing was skipped.

    It starts from the first node, and goes on from about `width` nodes of each level.
    """
    stock = row[PLACES + waste :]
    # After so many turns, how many it takes in all to bring up a neighbour of a rank.
    due = np.full((len(stock) + 1, KING + 1), _NEVER, np.int8)
    for turns in range(len(stock) - 1, -1, -1):
        for rank in range(1, KING + 1):
            due[turns, rank] = turns + 1 if follows(rank, stock[turns]) else due[turns + 1, rank]
    start, stored, best, complete = 0, 1, 0, True
    with_turns = np.zeros(_NEVER, np.int64)
    while start < stored:
        end, best = stored, start
        with_turns[:] = 0
        for index in range(start, end):
            with_turns[nodes[index].turns] += 1
            if _cost_of(nodes[index]) < _cost_of(nodes[best]):
                best = index
        # From here on, `with_turns` is how many of each count of turns may go on.
        room = width
        for turns in range(_NEVER):
            with_turns[turns] = min(with_turns[turns], room)
            room -= with_turns[turns]
        complete &= end - start <= width
        for index in range(start, end):
            node = nodes[index]
            with_turns[node.turns] -= 1
            free = uncovered(node.left) if with_turns[node.turns] >= 0 else 0
            while free:
                place = first(free)
                free &= free - 1
                rank, left = row[place], node.left ^ 1 << place
                runs_on = follows(rank, node.top)
                turns = node.turns if runs_on else due[node.turns, rank]
                if turns > most_turns:
                    continue
                streak = node.streak + 1 if runs_on else 1
                slot = mix(left << 4 | rank) & len(table) - 1
                while table[slot] and (
                    nodes[table[slot]].left != left or nodes[table[slot]].top != rank
                ):
                    slot = slot + 1 & len(table) - 1
                if not table[slot]:
                    if stored == len(nodes):
                        return stored, best, False
                    table[slot] = stored
                    stored += 1
                elif _cost_of(nodes[table[slot]]) <= _cost(turns, node.score + streak, streak):
                    continue
                child = nodes[table[slot]]
                child.left, child.top, child.place, child.parent = left, rank, place, index
                child.turns, child.streak, child.score = turns, streak, node.score + streak
        start = end
    return stored, best, complete
