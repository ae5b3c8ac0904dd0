"""The table that the search plays on, and the numbers that it gives to places and goals."""

import numpy as np

#: The piles come first among the places, and then the cells.
WASTE = 24
FOUNDATION = WASTE + 1
#: Stands for all the face-down cards of a pile. It never moves, and takes no card.
UNKNOWN = 1

HOME, TURN_UP, PLAY_WASTE, SPACES, CELLS = range(5)
ANY, PARKING, CLICKS = range(3)

#: More moves than any search allows.
NEVER = 99
MOST_MOVES = 256

TABLE = np.dtype(
    [
        # For each card, the set of those that may be put on it.
        ("takes", np.int64, 56),
        ("key", np.int64),
        ("cards", np.int8, (FOUNDATION, 32)),
        ("heights", np.int8, FOUNDATION),
        ("homes", np.int8, 8),
        ("piles", np.int8),
        ("places", np.int8),
        ("foundations", np.int8),
        ("moves_runs", np.bool_),
        ("take_back", np.bool_),
        # The goal: its aim, its number, and its card or pile.
        ("aim", np.int8),
        ("number", np.int8),
        ("subject", np.int8),
    ],
    align=True,
)

STEP = np.dtype(
    [
        ("source", np.int8),
        ("target", np.int8),
        ("count", np.int8),
        # In single moves, which is more than one for a relay.
        ("cost", np.int8),
        # Lower looks better.
        ("looks", np.int32),
    ],
    align=True,
)
