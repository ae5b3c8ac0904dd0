"""The stock and the waste as one set: bit `i` is the `i`th card in the order of turning.

Kings are left out, since one that comes to the top of the waste can always leave at once.
The cursor parts the waste, below it, from the stock.
"""

from games.rules.cards import KING

from ..covering.rows import PLACES
from ..jit import inlined, step
from ..parts.records import Records
from ..parts.sets import last

#: A time is `passes begun since the start * PASS + cursor`.
PASS = 64


@step
def sort_talon(row: Records, by_rank: Records) -> int:
    """Fill in the set of each rank, and return the whole talon."""
    for rank in range(KING + 1):
        by_rank[rank] = 0
    for card in range(len(row) - PLACES):
        by_rank[row[PLACES + card]] |= 1 << card
    return int((1 << len(row) - PLACES) - 1 & ~by_rank[KING])


@inlined
def waste_top(talon: int, cursor: int) -> int:
    """NOWHERE if the waste is empty."""
    return last(talon & (1 << cursor) - 1)
