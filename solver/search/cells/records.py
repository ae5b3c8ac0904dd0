"""The records that the kernels work on. A *state* is a position in their compact form.

A pile is one word. Its low bits are the set of cards in the run on top: a run descends, so the
lowest card is the uncovered one. The high bits name its *floor*, the cards under the run. Those
have not moved since the search began, so all that matters about them is worked out once. The base
of a run that lies on a floor is its *anchor*: once that has moved, it can never go back.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..jit import word
from ..parts.records import MAX_CARDS
from ..parts.sets import FACES
from .weights import Weights

Words = NDArray[np.int64]
#: NumPy records, and arrays of them, with the fields below.
State: TypeAlias = Any
Floor: TypeAlias = Any
Game: TypeAlias = Any
Records: TypeAlias = Any

MAX_PILES = 16

DEPTH_DIGITS = 4
FLOOR_SHIFT = FACES
RUN = (1 << FLOOR_SHIFT) - 1

# Places, after the piles' own numbers. Which cell or foundation is settled when a line is written.
CELL = word(MAX_PILES)
HOME = word(MAX_PILES + 1)
#: As a target: home, for a card that first changes places with its partner.
HOME_BY_EXCHANGE = word(MAX_PILES + 2)
#: As a target, `SPACE + pile` is the very bottom of that pile.
SPACE = 32

#: How a pass tells states apart; see `colours`.
EXACT, BLIND, RELAXED, TRACKED = range(4)

#: A step parks or packs no card more than twice, and sends each home at most once.
MAX_STEP_MOVES = 4 * MAX_CARDS
#: Each card can go home, to a cell, and onto or under each pile.
MAX_STEPS = MAX_CARDS * (2 * MAX_PILES + 2)


def _words(*names: str) -> list[tuple[str, type]]:
    return [(name, np.int64) for name in names]


STATE = np.dtype(
    [
        *_words(
            "parked",  # cards in cells
            "parked_twice",  # those whose twin is in a cell too
            "home",  # cards with no copy left to go home
            "half_home",  # cards with at most one copy left: with one deck, all of them
            "swappable",  # partners that could have changed places; see `colours`
            "moves",  # single moves since the start
        ),
        ("piles", np.int64, (MAX_PILES,)),
    ]
)

FLOOR = np.dtype(
    [
        *_words(
            "pile",  # the pile that is left when the run on this floor has gone
            "cards",
            "size",
            "outranking",  # cards of a higher rank than some card here
            "blocking",  # cards of a higher rank than some card here of their suit
            "cost",
        ),
        # How many cards of the floor cover each of its cards, as one set for each binary digit.
        ("depths", np.int64, (DEPTH_DIGITS,)),
    ]
)

GAME = np.dtype(
    [
        *_words("piles", "cells", "decks", "by_suit", "take_back"),
        *_words(
            "fill_space",  # the cards that an empty pile takes
            "eager",  # every card goes home as soon as it can
            "sight",
            "tracing",  # single moves are written to the trail
            "trail_size",
            "seed",  # varies the cost of each card a little; 0 for no variation
        ),
        ("parents", np.int64, (FACES,)),
        ("children", np.int64, (FACES,)),
        ("floors", FLOOR, (MAX_CARDS + 1,)),  # floor 0 is the bare table
        ("weights", np.dtype(_words(*Weights._fields))),
        ("start", STATE),
        ("trail", np.int64, (MAX_STEP_MOVES,)),
    ]
)
