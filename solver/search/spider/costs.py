"""What a position costs, as tables for the kernels. The cheapest position is tried first."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from games.rules.cards import ACE, KING

from ..parts.records import MAX_CARDS, Record
from ..parts.sets import FACES
from .records import NO_CARD, UNKNOWN


class Weights(NamedTuple):
    # A card on one a rank higher in another suit
    off_suit: int = 284
    off_suit_rank: int = 0
    #: More, in a pile that descends all the way.
    off_suit_clean: int = 0
    # A card on any other
    gap_down: int = 156
    gap_up: int = 148
    #: More, for each rank that it is higher.
    gap_up_size: int = 0
    on_unknown: int = 150
    #: More, for a King, which only an empty pile takes.
    king: int = 84
    # The first stretch of a pile that descends, which fills a space, and the next three
    first_block: int = 148
    second_block: int = 0
    third_block: int = 0
    fourth_block: int = 0
    # A pile's bottom card: for each rank below the King, and the King itself
    base_low: int = 0
    base_king: int = 0
    # Its top card
    top_low: int = 0
    top_ace: int = 0
    face_down: int = 104
    #: More, for the lowest face-down card of a pile.
    first_face_down: int = 48
    #: For a run in suit: a quarter of this, times the square of its length.
    long_run: int = 0
    finished: int = -2628
    move: int = 8
    # Only for the fair player
    #: For each card that its plan turns up.
    turn: int = 0
    #: For a plan that ends with a row.
    deal: int = 0
    #: For each rank on top of a pile, which may take the card that turns up.
    welcome: int = 0
    #: For having an empty pile when it turns up.
    kept_space: int = 0


_PLAIN = ("finished", "move", "turn", "deal", "welcome", "kept_space")
COSTS = np.dtype(
    [
        ("pair", np.int16, (FACES, FACES)),  # by a card, and the card that lies on it
        ("run", np.int16, (KING + 1, KING + 1)),  # by top rank and length
        ("block", np.int16, (2, MAX_CARDS + 1)),  # by whether it starts one, and those below
        ("face_down", np.int16, MAX_CARDS),  # by depth
        *((name, np.int32) for name in _PLAIN),
    ],
    align=True,
)


@lru_cache(maxsize=256)
def costs_of(weights: Weights) -> Record:
    costs, ranks = np.zeros(1, COSTS)[0], np.arange(KING + 1)
    top = (weights.top_low * (KING - ranks) + weights.top_ace * (ranks == ACE)) * (ranks > 0)
    # A run pays for its top card, and whatever covers that card takes the cost off again.
    costs["pair"] = _pairs(weights) - np.repeat(top, 4)[:, None]
    costs["run"] = top[:, None] + weights.long_run * (ranks**2 - 1) // 4
    costs["block"][0, 1] = weights.off_suit_clean
    costs["block"][1, :2] = weights.first_block, weights.second_block
    costs["block"][1, 2:4] = weights.third_block, weights.fourth_block
    costs["face_down"] = weights.face_down
    costs["face_down"][0] += weights.first_face_down
    for name in _PLAIN:
        costs[name] = getattr(weights, name)
    return costs


def _pairs(weights: Weights) -> Record:
    under, card = np.indices((FACES, FACES))
    rank, rise = card >> 2, (card >> 2) - (under >> 2)
    king = weights.king * (rank == KING)
    cases = [
        (card == UNKNOWN, 0),
        (under == NO_CARD, weights.base_low * (KING - rank) + weights.base_king * (rank == KING)),
        (under == UNKNOWN, weights.on_unknown + king),
        (under == card + 4, 0),
        (rise == -1, weights.off_suit + weights.off_suit_rank * (rank - 7)),
        (rise < 0, weights.gap_down),
    ]
    upwards = weights.gap_up + weights.gap_up_size * rise + king
    return np.select([case for case, _ in cases], [cost for _, cost in cases], upwards)
