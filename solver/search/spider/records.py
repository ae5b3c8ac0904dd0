"""The records that the kernels work on."""

from typing import NamedTuple

import numpy as np

from games.rules import DEAL_ROW, TABLEAU, Line, Move, Pile, Position

from ..parts.heap import Keys
from ..parts.records import MAX_CARDS, MOVE, Record, Records

PILES = 10
SUITS_TO_WIN = 8
#: The source of the move that deals a row.
STOCK = PILES

#: The link that stands for an empty pile.
EMPTY = 0
#: In place of a link's card: one that the fair player cannot see, and the bare table.
UNKNOWN, NO_CARD = 0, 1

#: A run in suit, with everything under it. Links never change, so positions share their piles,
#: and a move makes two at most. A face-down card is followed by its link for when it is turned up.
LINK = np.dtype(
    [
        ("key", np.int64),
        ("under", np.int32),
        ("cost", np.int32),
        ("card", np.int8),  # the top one
        ("length", np.int8),
        ("blocks", np.int8),  # stretches of the pile that descend, in any suits
        ("face_down", np.bool_),
    ],
    align=True,
)

#: A position, with the move that led to it.
NODE = np.dtype(
    [
        ("key", np.int64),
        ("piles", np.int32, PILES),
        ("cost", np.int32),
        ("parent", np.int32),
        ("source", np.int8),
        ("target", np.int8),
        ("count", np.int8),
        ("stock", np.int8),  # cards still to be dealt
        ("spaces", np.int8),
        ("finished", np.int8),
        ("shows", np.bool_),  # for the fair player: a card is about to be turned up
    ],
    align=True,
)

#: The position to start from, and the state of one search.
GAME = np.dtype(
    [
        ("cards", np.int8, MAX_CARDS),  # the stock and then each pile, all from the bottom up
        ("heights", np.int8, PILES),
        ("hidden", np.int8, PILES),
        ("stock", np.int64),
        ("finished", np.int64),
        ("total", np.int64),  # cards in the game, with those of the finished suits
        ("peeks", np.bool_),
        ("every_move", np.bool_),
        ("full", np.bool_),  # a position had to be left out for lack of room
        ("nodes", np.int64),
        ("links", np.int64),
        ("takers", np.int16, 16),  # for each rank, the set of the piles that have it on top
    ],
    align=True,
)

#: Links for each node. A move makes two at most, and the few rows that are dealt make ten.
_LINKS_EACH = 3
#: Links for the start, and for the moves of a whole game.
_SPARE_LINKS = 20_000


class Work(NamedTuple):
    """Everything that one search reads and writes."""

    game: Record
    costs: Record
    #: The last one is never kept: it is room to try a move in.
    nodes: Records
    links: Records
    table: Keys
    heap: Keys


def work_for(position: Position, costs: Record, room: int, *, peeks: bool) -> Work:
    game = np.zeros(1, GAME)[0]
    cards = [*position.stock, *(card for pile in position.tableau for card in pile)]
    game["cards"][: len(cards)] = cards
    game["heights"], game["hidden"] = list(map(len, position.tableau)), position.hidden
    game["stock"], game["finished"] = len(position.stock), sum(map(bool, position.foundations))
    game["total"], game["peeks"] = len(cards) + 13 * int(game["finished"]), peeks
    return Work(
        game,
        costs,
        np.empty(room + 1, NODE),
        np.empty(_LINKS_EACH * room + _SPARE_LINKS, LINK),
        np.empty(_slots(room), np.int64),
        np.empty(room, np.int64),
    )


def work_bytes(room: int) -> int:
    links = _LINKS_EACH * room + _SPARE_LINKS
    return (room + 1) * NODE.itemsize + links * LINK.itemsize + 8 * (_slots(room) + room)


def _slots(room: int) -> int:
    return 2 << (room + room // 2).bit_length() - 1


def line_to(nodes: Records, index: int) -> Line:
    """The moves from the first node to another."""
    moves = []
    while index > 0:
        source, target, count = (int(nodes[index][name]) for name in MOVE.names or ())
        card_move = Move(Pile(TABLEAU, source), Pile(TABLEAU, target), count)
        moves.append(DEAL_ROW if source == STOCK else card_move)
        index = nodes[index]["parent"]
    return tuple(reversed(moves))
