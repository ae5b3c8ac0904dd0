"""What the quick player likes in a streak, and in the table that it leaves."""

from typing import NamedTuple


class Weights(NamedTuple):
    #: For each card cleared, and again if it is of the last row or the one above that.
    card: int = -158
    last_row: int = 430
    third_row: int = 145
    #: For each uncovered card.
    open: int = 511
    #: For the chance that a card which has turned up follows the last card, or an earlier one.
    runs_on: int = 952
    branches: int = 376
    #: For the share of the unseen cards that some card in view would follow.
    reach: int = 3147
    #: For each rank in view beside a neighbouring one, and each card beyond the first of its rank.
    neighbours: int = 635
    twins: int = -187
    #: For each card in view, divided by one more than the neighbours that are left for it.
    scarce: int = -3885
    #: The same, again for each card that it covers.
    scarce_cover: int = -1748
