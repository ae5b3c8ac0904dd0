"""Searching by colour. On the piles, the 6♣ and the 6♠ (*partners*) are as good as each other.

Most of a plateau is the same few boards with partners exchanged, so three kinds of pass count such
boards as one.

- BLIND does no more than that. It may miss a win, but any that it finds is real.
- RELAXED marks two partners as swappable once neither is an anchor or in a floor. A board then
  stands for every arrangement of its swappable partners, and such a card may go home from either
  place. No other move looks at a suit, so the pass shadows every real line and its losses are real.
  Its wins need not be.
- TRACKED is the same, but marks partners only when the cells have room to exchange them. It stores
  more boards, and finds the losses that turn on which partner is buried.

All need piles that build in alternating colours, and the last two need one deck.
"""

from ..jit import inlined, step
from ..parts.sets import first, last, popcount
from .board import free_cells
from .records import CELL, RELAXED, RUN, Board, Game
from .sets import colour_pairs


@inlined
def partner(card: int) -> int:
    return card ^ 3


@inlined
def blurred(pile: int, cards: int) -> int:
    """A pile in which each of these cards stands for its partner too."""
    either = ~colour_pairs(~pile)[0]
    return pile | either & cards


@inlined
def in_doubt(board: Board) -> int:
    """The cards that may really lie where their partners do."""
    return colour_pairs(board.swappable & ~board.home)[0] & ~colour_pairs(board.parked)[0]


@step
def note_swaps(game: Game, board: Board) -> None:
    """Marking too many partners only adds wins, so no proof of loss depends on this."""
    moved = board.parked
    for slot in range(game.piles):
        pile = board.piles[slot]
        moved |= pile & RUN ^ 1 << last(pile & RUN) if pile > RUN else pile
    pairs = colour_pairs(moved)[0]
    board.swappable = pairs if game.sight == RELAXED else pairs & board.swappable
    pairs &= ~board.swappable
    while pairs:
        pair = 1 << first(pairs) | 1 << partner(first(pairs))
        pairs ^= pair
        if _cells_to_exchange(game, board, pair) <= free_cells(game, board):
            board.swappable |= pair


@step
def _cells_to_exchange(game: Game, board: Board, pair: int) -> int:
    cells = 1 if pair & ~board.parked else 0
    for slot in range(game.piles):
        pile = board.piles[slot]
        if pile & pair:
            cells += popcount(pile & (pile & pair) - 1)
    return cells


@step
def place_of(game: Game, board: Board, card: int) -> int:
    """Where a card of the cells or the runs lies."""
    for slot in range(game.piles):
        if board.piles[slot] >> card & 1:
            return slot
    return CELL


@step
def exchange(game: Game, board: Board, card: int) -> None:
    """Let a card that is in doubt change places with its partner."""
    pair = 1 << card | 1 << partner(card)
    if board.parked & pair:
        board.parked ^= pair
    for slot in range(game.piles):
        if board.piles[slot] & pair:
            board.piles[slot] ^= pair
