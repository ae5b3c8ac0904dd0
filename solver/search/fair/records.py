"""The records that the fair player's kernel works on."""

from typing import NamedTuple

import numpy as np

from games.rules.cards import KING

from ..parts.heap import Keys
from ..parts.records import MAX_CARDS, Records
from ..parts.sets import FACES
from .weights import Weights

#: Stands for a card that the player has not seen. It cannot move, and nothing builds on it.
UNSEEN = 1

# Places, as sources and targets of moves: the tableau piles, then the cells, then these.
WASTE = 23
STOCK = WASTE + 1
FOUNDATION = STOCK + 1

#: The link that stands for an empty place.
EMPTY = 0
ROOT = 0

#: Where the cards really are. The player reads it only through `sight.observe`.
TABLE = np.dtype(
    [
        ("cards", np.int8, (STOCK + 1, MAX_CARDS)),
        ("heights", np.int8, STOCK + 1),
        ("hidden", np.int8, STOCK + 1),
        ("homes", np.int8, 8),
    ]
)

#: A card with everything under it. Links never change, so imagined positions share them.
LINK = np.dtype(
    [
        ("key", np.int64),
        ("cards", np.int64),  # the set of its seen cards
        ("cost", np.int32),
        ("under", np.int32),
        ("card", np.int8),
        ("height", np.int8),
        ("run", np.int8),
    ],
    align=True,
)

#: A position that the player imagines, with the move that led to it.
NODE = np.dtype(
    [
        ("key", np.int64),
        ("piles", np.int32, WASTE + 1),
        ("homes", np.int8, 8),
        ("cost", np.int32),  # of its links and of the moves that led to it
        ("parent", np.int32),
        ("free_cells", np.int8),
        ("spaces", np.int8),
        ("urgent", np.bool_),  # a card was turned up or played from the waste on the way
        ("advanced", np.bool_),  # that, or a card sent home, or a break undone
        ("source", np.int8),
        ("target", np.int8),
        ("count", np.int8),
    ],
    align=True,
)

#: The rules and the player's settings; then the working state of one decision.
PLAYER = np.dtype(
    [
        ("piles", np.int64),
        ("places", np.int64),  # piles and cells
        ("foundations", np.int64),
        ("by_suit", np.bool_),
        ("moves_runs", np.bool_),
        ("kings_only", np.bool_),
        ("redeal", np.bool_),
        ("eager", np.bool_),  # every card goes home as soon as it can
        ("takes", np.int64, FACES),  # for each card, the set of cards that build on it
        *((name, np.int64) for name in Weights._fields),
        ("look_ahead", np.int64),  # positions imagined for a decision
        ("last_look", np.int64),  # and when there is no card to turn instead
        ("noise", np.int64),  # the most that chance adds to a position's cost
        ("seed", np.int64),
        ("unseen", np.int64),
        ("unseen_twice", np.int64),
        ("stock_left", np.int64),
        ("links", np.int64),
        ("nodes", np.int64),
        ("queued", np.int64),
        ("table_mask", np.int64),
        ("hand", np.int8, KING),
    ],
    align=True,
)

#: No card is listed more than seven times: for four parents, a foundation, a pile and a cell.
MAX_MOVES = 7 * MAX_CARDS


class Workspace(NamedTuple):
    """The arrays of a decision."""

    links: Records
    nodes: Records
    keys: Keys
    queue: Keys
    moves: Records
