"""The records that the kernel of the play-outs works on."""

import numpy as np

from ..parts.records import MAX_CARDS, MOVE
from ..parts.sets import FACES
from .features import FEATURES, SLOTS
from .lanes import LANES

#: Stands for a face-down card. It cannot move, and nothing builds on it.
UNSEEN = 1

# Places, as sources and targets of moves: the tableau piles, then these.
WASTE = 13
STOCK = WASTE + 1
FOUNDATION = STOCK + 1
#: Where the stock comes round again, each of its cards is a source: this plus the card.
TALON = FOUNDATION + 8

#: The link that stands for an empty place.
EMPTY = 0
ROOT = 0
MAX_NODES = 4096
MAX_LINKS = 32_000
#: No card is listed more than six times: for four parents, a foundation and an empty pile.
MAX_MOVES = 6 * MAX_CARDS
MAX_LOG = 1024

#: Where the cards lie in one redeal. The player reads a hidden one only when it turns up.
TABLE = np.dtype(
    [
        ("cards", np.int8, (STOCK + 1, MAX_CARDS)),
        ("heights", np.int8, STOCK + 1),
        ("hidden", np.int8, STOCK + 1),
        ("homes", np.int8, 8),
        # The cards that have never been seen, and the places that they may have.
        ("unseen", np.int8),
        ("faces", np.int8, MAX_CARDS),
        ("places", np.int8, (MAX_CARDS, 2)),
        ("next", np.int8),  # which of those places is the first to show, or NOWHERE
    ]
)

#: A card with everything under it. Links never change, so imagined positions share them.
LINK = np.dtype(
    [
        ("key", np.int64),
        # Sets of its face-up cards. In the waste, `run_cards` are those that it holds twice.
        ("cards", np.int64),
        ("run_cards", np.int64),
        ("next_run", np.int64),  # the run under the top one
        ("deep", np.int64),  # all under that
        ("stranded", np.int64),  # the top run's lowest card, unless it is the pile's
        ("under", np.int32),
        ("lying", np.int16),
        ("blocking", np.int16),
        ("card", np.int8),
        ("height", np.int8),
        ("run", np.int8),
        ("hidden", np.int8),
        ("breaks", np.int8),  # cards that lie on a card which they do not build on
    ],
    align=True,
)

#: A position that the player imagines, with the move that led to it.
NODE = np.dtype(
    [
        ("sums", np.float32, LANES),  # of the weights of all its features
        ("features", np.int16, SLOTS),
        ("reach", np.int8, FACES + 8),  # for each face, how near to hand its nearest copy is
        ("sets", np.int64, 11),  # of faces, as they were when the features were last brought up
        ("key", np.int64),
        ("talon", np.int64),
        ("home_once", np.int64),
        ("home_twice", np.int64),
        ("wanted", np.int64),  # the cards that can go home
        ("safe", np.int64),  # and those that do so without thought
        ("value", np.float32),  # how well it stands, as log-odds
        # Sets of places, as bits: those that its move took cards from, and put them on.
        ("left", np.int32),
        ("reached", np.int32),
        ("is_goal", np.bool_),  # a plan may end here
        ("bias", np.float32),  # the part of the value that is not trained
        ("trouble", np.int16),  # cards that are face down, in the waste or on a break
        ("piles", np.int16, WASTE + 1),
        ("parent", np.int16),
        ("homes", np.int8, 8),
        ("moves", np.int16),  # since the root
        ("turning", np.int8),  # the pile whose top card is about to turn up, or NOWHERE
        ("advanced", np.bool_),  # a move on the way cannot be taken back
        ("expanded", np.bool_),
        ("ordered", np.bool_),  # only runs are left, so the game is as good as won
        ("source", np.int8),
        ("target", np.int8),
        ("count", np.int8),
    ],
    align=True,
)

#: All of a player's memory. As one record, it is passed between kernels as one pointer.
PLAYER = np.dtype(
    [
        ("weights", np.float32, (FEATURES, LANES)),
        ("signs", np.float32, LANES),
        ("nodes", NODE, (MAX_NODES,)),
        ("links", LINK, (MAX_LINKS,)),
        ("keys", np.int64, 4 * MAX_NODES),
        ("queue", np.int64, 2 * MAX_NODES),
        # How hard it thinks: see `Effort`.
        ("look_ahead", np.int64),
        ("margin", np.float32),
        ("sure", np.float32),  # a play-out is cut short at log-odds above this
        # The rules.
        ("piles", np.int64),
        ("foundations", np.int64),
        ("by_suit", np.bool_),
        ("moves_runs", np.bool_),
        ("kings_only", np.bool_),
        ("redeal", np.bool_),
        ("takes", np.int64, FACES),  # for each card, the set of cards that build on it
        ("parents", np.int64, FACES),
        ("kin", np.int8, (FACES, 4)),  # the faces that are judged together, in this face's slot
        ("read_by", np.int64, FACES),  # the slots that each face has a part in
        ("pairs", np.int16, (2, 64)),  # numbers the reach of two kin
        # The game.
        ("stock_left", np.int64),
        ("unseen", np.int64),
        ("unseen_twice", np.int64),
        # One decision.
        ("link_count", np.int64),
        ("node_count", np.int64),
        ("move_count", np.int64),
        ("logged", np.int64),
        ("is_logging", np.bool_),
        ("hand", np.int8, 16),
        ("path", np.int16, MAX_NODES),
        ("moves", MOVE, (MAX_MOVES,)),
        ("log", MOVE, (MAX_LOG,)),
    ],
    align=True,
)
