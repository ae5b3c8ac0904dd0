"""What the quick player likes in a streak, and in the table that it leaves."""

from typing import NamedTuple


class Weights(NamedTuple):
    #: For each card cleared, and again if it is of the last row or the one above that.
    card: int = 100
    last_row: int = 471
    third_row: int = 166
    #: For each uncovered card, and each that has only one card left on it.
    open: int = 516
    half_open: int = 171
    #: For the chance that a card which has turned up follows the last card, or an earlier one.
    runs_on: int = 1175
    branches: int = 372
    #: For the share of the unseen cards that some card in view would follow.
    reach: int = 1079
    #: For each rank in view beside a neighbouring one, and each card beyond the first of its rank.
    neighbours: int = 130
    twins: int = -193
    #: For each card in view, divided by one more than the neighbours that are left for it.
    scarce: int = -2492
    #: The same, again for each card that it covers.
    scarce_cover: int = -661
    #: For each card of the streak that was in view, divided by its place in the streak, if it
    #: turns up a card: the sooner that happens, the more use can be made of it.
    early: int = -38
