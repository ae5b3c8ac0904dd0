"""Moving cards on a board."""

from ..jit import inlined
from ..parts.sets import ALL_CARDS, first, popcount
from .records import CELL, FLOOR_SHIFT, HOME, RUN, Board, Game
from .sets import RANK, RANK_ZERO, lowest

_FIELD = 8
_FIELD_MASK = (1 << _FIELD) - 1


@inlined
def encode(card: int, source: int, target: int) -> int:
    """A move or a step as one number."""
    return card | source << _FIELD | target << 2 * _FIELD


@inlined
def decode(move: int) -> tuple[int, int, int]:
    return move & _FIELD_MASK, move >> _FIELD & _FIELD_MASK, move >> 2 * _FIELD


@inlined
def copy(game: Game, board: Board, into: Board) -> None:
    into.parked, into.parked_twice = board.parked, board.parked_twice
    into.home, into.half_home, into.moves = board.home, board.half_home, board.moves
    into.swappable = board.swappable
    for slot in range(game.piles):
        into.piles[slot] = board.piles[slot]


@inlined
def floor_of(pile: int) -> int:
    # The mask tells the compiler that the index is not negative.
    return pile >> FLOOR_SHIFT & 0x7F


@inlined
def is_won(board: Board) -> bool:
    return bool(board.home == ALL_CARDS)


@inlined
def free_cells(game: Game, board: Board) -> int:
    return int(game.cells - popcount(board.parked) - popcount(board.parked_twice))


@inlined
def wanted(board: Board) -> int:
    """The cards that a foundation takes now."""
    after_lower = (board.home | RANK_ZERO) << RANK & ~board.home
    after_higher = (board.half_home | RANK_ZERO) << RANK & ~board.half_home
    return int((after_lower | after_higher) & ALL_CARDS)


@inlined
def _take(game: Game, board: Board, card: int, source: int) -> None:
    if source == CELL:
        board.parked ^= card & ~board.parked_twice
        board.parked_twice &= ~card
    elif source == HOME:
        board.half_home ^= card & ~board.home
        board.home &= ~card
    else:
        pile = board.piles[source] ^ card
        board.piles[source] = pile if pile & RUN else game.floors[floor_of(pile)].pile


@inlined
def _put(board: Board, card: int, target: int) -> None:
    if target == CELL:
        board.parked_twice |= card & board.parked
        board.parked |= card
    elif target == HOME:
        board.home |= card & board.half_home
        board.half_home |= card
    else:
        board.piles[target] |= card


@inlined
def move(game: Game, board: Board, card: int, source: int, target: int) -> None:
    """Make one legal move. The card is given as a set of one."""
    _take(game, board, card, source)
    _put(board, card, target)
    # Every line sends each card home once, so those moves tell no line from another.
    board.moves += (target != HOME) + (source == HOME)
    if game.tracing:
        game.trail[game.trail_size] = encode(first(card), source, target)
        game.trail_size += 1


@inlined
def uncovered(game: Game, board: Board) -> int:
    cards = board.parked
    for slot in range(game.piles):
        cards |= lowest(board.piles[slot])
    return int(cards)
