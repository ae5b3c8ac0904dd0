"""What the fair player for turning three works on, beside the search's own game and state."""

import numpy as np

from ..parts.sets import FACES
from .records import State

MAX_NODES = 8192
#: No position has more features: up to three for a card, and a few for the table.
MOST_ROWS = 192
#: Stands for the card that has just left, where a play-out starts with a card to turn up.
GONE = 0

#: A position that the player imagines, with the step that led to it.
IDEA = np.dtype(
    [
        *((name, np.int64) for name in State._fields),
        ("value", np.float64),  # the log-odds of a win
        ("ladder", np.int8),  # always empty, but `steps_to` reads it
        ("parent", np.int16),
        ("step", np.int16),
        ("moves", np.int16),
        ("turning", np.int16),  # the size of the pile whose unseen top card now turns up, or 0
    ],
    align=True,
)

PLAYER = np.dtype(
    [
        ("look_ahead", np.int64),  # it imagines so many positions, or more until it has a plan
        ("last_look", np.int64),
        ("margin", np.float64),  # it drops positions whose log-odds are this far below its plan's
        ("is_thorough", np.bool_),  # it tries every way of taking a card back
        ("noise", np.float64),
        ("seed", np.int64),
        ("unseen", np.int64),  # the set of cards, at the start
        ("blind", np.int64),  # of the game, at the start
        ("faces", np.int64, FACES),  # the card in each unseen place: the piles, then the stock
        ("pile_places", np.int64),
        ("stock_places", np.int64),
        ("place_under", np.int64, FACES),  # for a blind card
        ("nodes", IDEA, MAX_NODES),
        ("node_count", np.int64),
        ("queue", np.int64, MAX_NODES),
        ("keys", np.int64, 2 * MAX_NODES),
        ("rows", np.int64, MOST_ROWS),  # the features of the position that was described last
        ("row_count", np.int64),
        ("whereabouts", np.int64, 64),
        ("talon", np.int64, FACES),  # its cards, from place 1 on
        ("talon_place", np.int64, FACES),
    ],
    align=True,
)
