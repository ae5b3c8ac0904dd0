"""Sets of places and of ranks, as bits."""

import numpy as np

from games.rules.cards import KING
from games.rules.covering import TriPeaks

from ..covering.rows import PLACES, cover_sets
from ..jit import inlined

COVERS = cover_sets(TriPeaks())
#: The places from here on are the last row, which nothing covers.
LAST_ROW = 18


def _under(cover: int) -> set[int]:
    places = {place for place in range(LAST_ROW) if COVERS[place] >> cover & 1}
    return places.union(*map(_under, places))


#: For each place, how many lie under it, directly or not.
BURDEN = np.array([len(_under(place)) for place in range(PLACES)])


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
