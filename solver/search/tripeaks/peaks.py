"""Sets of places and of ranks, as bits."""

from games.rules.cards import KING
from games.rules.covering import TriPeaks

from ..covering.rows import cover_sets
from ..jit import inlined

COVERS = cover_sets(TriPeaks())
#: The places from here on are the last row, which nothing covers.
LAST_ROW = 18


@inlined
def uncovered(left: int) -> int:
    covered = 0
    for place in range(LAST_ROW):
        covered |= (left & COVERS[place] != 0) << place
    return left & ~covered


@inlined
def above(rank: int) -> int:
    return 1 if rank == KING else rank + 1


@inlined
def below(rank: int) -> int:
    return KING if rank == 1 else rank - 1


@inlined
def follows(rank: int, top: int) -> bool:
    return rank == above(top) or rank == below(top)
