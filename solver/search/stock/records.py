"""The records that the kernel works on."""

import numpy as np

from games.rules.cards import KING

from ..parts.records import MAX_CARDS
from ..parts.sets import FACES
from .weights import Weights

MAX_PILES = 13

# Places, as sources and targets of moves. The tableau piles come first.
WASTE = MAX_PILES
STOCK = WASTE + 1
FOUNDATION = STOCK + 1

#: The link that stands for an empty pile.
EMPTY = 0

#: A card with everything under it. Links never change, so positions share their piles, a pile
#: can be any height, and taking a card off costs nothing.
LINK = np.dtype(
    [
        ("key", np.int64),
        ("cards", np.int64),  # the set of its cards
        ("pairs", np.int64),  # those that it holds twice
        ("under", np.int32),
        ("mess", np.int32),  # a key of the cards up to its highest break; 0 if it has none
        ("cost", np.int32),
        ("card", np.int8),
        ("height", np.int8),
        ("run", np.int8),  # face-up cards in sequence, from this one down
    ],
    align=True,
)

#: The most that a node's field can count, with a margin.
MAX_DETOURS = 30_000

#: A position, with the move that led to it. How far the stock is turned is the search's stage.
NODE = np.dtype(
    [
        ("key", np.int64),
        ("piles", np.int32, WASTE + 1),
        ("homes", np.int8, 8),
        ("cost", np.int32),  # of the tableau piles and the foundations
        ("parent", np.int32),
        ("detours", np.int16),  # moves so far, other than those that every win must make
        ("spaces", np.int8),
        ("cards_out", np.int8),  # cards that are not home
        ("source", np.int8),
        ("target", np.int8),
        ("count", np.int8),
    ],
    align=True,
)

#: The rules, the deal's stock and the weights; then the working state of one pass.
GAME = np.dtype(
    [
        ("piles", np.int64),
        ("foundations", np.int64),
        ("by_suit", np.bool_),
        ("moves_runs", np.bool_),
        ("kings_only", np.bool_),
        ("take_back", np.bool_),
        ("takes", np.int64, FACES),  # for each card, the set of cards that build on it
        ("stock", np.int8, MAX_CARDS),  # in the order of turning
        ("stock_size", np.int64),
        ("turn_costs", np.int32, MAX_CARDS),  # more for each of those while it is in the waste
        *((name, np.int64) for name in Weights._fields),
        ("stage", np.int64),
        ("links", np.int64),
        ("nodes", np.int64),
        ("quota", np.int64),  # positions that this stage may expand
        ("stage_end", np.int64),  # the node at which this stage's table is too full
        ("table_mask", np.int64),
        ("queued", np.int64),
        ("ranked", np.int64),
        ("dropped", np.bool_),  # whether the pass has left out a position, and so proves nothing
        ("best", np.int64),
        ("hand", np.int8, KING),
        ("logging", np.bool_),
        ("logged", np.int64),
    ],
    align=True,
)

#: More than any position has: see `moves.list_moves`.
MAX_MOVES = 6 * MAX_CARDS
