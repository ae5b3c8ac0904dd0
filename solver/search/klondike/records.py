"""What the kernel works on.

Two things about a position do not matter, since moves that can be taken back change them freely:
how far the stock is turned, and which of two partners a run lies on. What is left is four sets.
Turning three adds a fifth: the cards that can be brought to the top of the waste.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..parts.sets import FACES

Steps = NDArray[np.int64]


class State(NamedTuple):
    """Any card in none of these sets is loose: built on another, or a King that starts a pile."""

    #: Stock and waste.
    talon: int
    #: The lowest card of the run on top of each pile, unless it is a King that starts the pile.
    anchors: int
    #: The cards under the anchors.
    buried: int
    home: int
    #: The talon cards that turning can bring to the top of the waste. Turning one, all of them.
    reach: int


class Weights(NamedTuple):
    """The cost of a position; the cheapest is expanded first. Set by tune_klondike.py."""

    buried: int = 23
    #: For a buried card: each rank below King, each card under it, and each of those that it needs.
    low_rank: int = -1
    depth: int = 5
    blocking: int = 8
    anchor: int = 22
    talon: int = -2
    home: int = -1
    move: int = 3
    reach: int = 0
    #: For each doubling of the stored positions that have the same buried cards, or the same talon.
    crowd: int = 0


TURNING_THREE = Weights(
    buried=15, blocking=9, anchor=16, talon=9, home=-4, move=0, reach=1, crowd=40
)


#: A step is a card, which goes to the tableau; or a card plus HOMEWARD, which goes home.
HOMEWARD = 64
#: A move takes each card at most once from the talon to a pile, and once home.
MOST_STEPS = 2 * FACES
CROWDS = 8192

GAME = np.dtype(
    [
        ("piles", np.int64),
        ("take_back", np.bool_),
        ("borrows", np.bool_),  # loose cards go home like safe ones, and come back when needed
        ("turns", np.int64),
        ("order", np.int64, FACES),  # the talon at the start, from the bottom of the waste on
        ("talon_size", np.int64),
        ("blind", np.int64),  # the cards that lie on one which the fair player has not seen
        ("under", np.int64, FACES),  # how many cards lie under this one
        ("uncovers", np.int64, FACES),  # the run that comes to the top when this anchor leaves
        ("next_anchor", np.int64, FACES),  # that run's anchor, as a set
        ("turned_with", np.int64, FACES),  # the talon's cards up to and including this one
        ("waste", np.int64),  # at the start
        ("buried_cost", np.int64, FACES),
        *((name, np.int64) for name in Weights._fields),
        ("steps", np.int64, MOST_STEPS),  # of the move that was made last
        ("step_count", np.int64),
        ("options", np.int64, MOST_STEPS),  # the steps that are being tried
        ("loans", np.int64, FACES),  # those that are still to be tried for a step
        ("loan_count", np.int64),
        ("nodes", np.int64),
        ("queued", np.int64),
        ("table_mask", np.int64),
        ("crowds", np.int32, CROWDS),
        ("best", np.int64),
        ("best_cost", np.int64),
        ("won", np.bool_),
        ("full", np.bool_),  # a position was left out, so the search proves nothing
    ],
    align=True,
)

#: A position, with the move that led to it.
NODE = np.dtype(
    [
        *((name, np.int64) for name in State._fields),
        ("ladder", np.int64),
        ("parent", np.int32),
        ("moves", np.int32),
        ("step", np.int64),
    ],
    align=True,
)
