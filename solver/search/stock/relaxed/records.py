"""The records of the relaxed game."""

import numpy as np

from ...parts.records import MAX_CARDS
from ..records import MAX_PILES

#: The waste is one bit for each card of the talon.
MAX_TALON = 64

#: Where the cards lie that are not loose at the start.
LAYOUT = np.dtype(
    [
        ("piles", np.int64),
        ("floors", np.int8, (MAX_PILES, MAX_CARDS)),
        ("talon", np.int8, MAX_TALON),  # the waste from its bottom, then the stock
        ("talon_size", np.int64),
        ("twins", np.int64, MAX_TALON),  # for each of those, the bit of an earlier twin
        ("stored", np.int64),
    ],
    align=True,
)

#: A position. A pair of sets such as `loose` and `loose_twice` counts each card up to two.
STATE = np.dtype(
    [
        ("key", np.int64),
        ("waste", np.int64),
        ("turned", np.int64),
        ("loose", np.int64),
        ("loose_twice", np.int64),
        ("heights", np.int8, MAX_PILES),  # of the floors
        # What follows from those: see `room.survey`.
        ("floors", np.int64),
        ("parents", np.int64),
        ("parents_twice", np.int64),
        ("near_home", np.int64),
        ("spaces", np.int64),
        ("movable", np.int64),
        ("pinned", np.int64),
        ("safe", np.int64),
        ("safe_before_twin", np.int64),
        # The pile that the search tries next.
        ("source", np.int64),
    ],
    align=True,
)
