"""The features by which a position is judged. Each is a row of the table of weights.

Changing any of them makes the trained weights meaningless: see docs/chances.md.
"""

from itertools import accumulate, product

import numpy as np

_SIZES = {
    "nothing": 1,
    "face_down": 8,
    "lying": 5 * 13 * 7,
    "blocking": 2 * 4 * 5 * 16,
    "waste_lying": 13 * 6,
    "waste_blocking": 5 * 3 * 2 * 3 * 4,
    "face": 13 * 10 * 8 * 2 * 2 * 3,
    "kin": 3 * 64 * 36,
    "stock": 65 * 2,
    "spaces": 5 * 9 * 2,
    "waste": 41 * 9,
    "hidden": 32 * 9,
    "welcome": 17 * 4,
    "home": 27 * 9,
    "troubled": 14 * 5,
}
(
    NOTHING,
    FACE_DOWN,
    LYING,
    BLOCKING,
    WASTE_LYING,
    WASTE_BLOCKING,
    FACE,
    KIN,
    STOCK_LEFT,
    SPACES,
    WASTE_SIZE,
    HIDDEN,
    WELCOME,
    HOME,
    TROUBLED,
    FEATURES,
) = accumulate(_SIZES.values(), initial=0)

# How a card lies in a pile.
AT_BASE, BUILT, BUILT_OVER_TROUBLE, ON_BREAK, ON_FACE_DOWN = range(5)

# A position has one feature in each slot: two slots for each face, then those of the whole table.
KIN_SLOTS = 56
TABLE_SLOTS = 112
SLOTS = 120

#: Numbers the ways in which two copies of a card can be home, unseen or in the waste.
WHEREABOUTS = np.zeros(27, np.int64)
WHEREABOUTS[[sum(counts) <= 2 for counts in product(range(3), repeat=3)]] = range(10)
