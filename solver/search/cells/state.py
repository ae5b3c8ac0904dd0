"""Moving cards on a state."""

from ..jit import inlined
from ..parts.sets import ALL_CARDS, first, popcount
from .records import CELL, FLOOR_SHIFT, HOME, RUN, Game, State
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
def copy(game: Game, state: State, into: State) -> None:
    into.parked, into.parked_twice = state.parked, state.parked_twice
    into.home, into.half_home, into.moves = state.home, state.half_home, state.moves
    into.swappable = state.swappable
    for slot in range(game.piles):
        into.piles[slot] = state.piles[slot]


@inlined
def floor_of(pile: int) -> int:
    # The mask tells the compiler that the index is not negative.
    return pile >> FLOOR_SHIFT & 0x7F


@inlined
def is_won(state: State) -> bool:
    return bool(state.home == ALL_CARDS)


@inlined
def free_cells(game: Game, state: State) -> int:
    return int(game.cells - popcount(state.parked) - popcount(state.parked_twice))


@inlined
def wanted(state: State) -> int:
    """The cards that a foundation takes now."""
    after_lower = (state.home | RANK_ZERO) << RANK & ~state.home
    after_higher = (state.half_home | RANK_ZERO) << RANK & ~state.half_home
    return int((after_lower | after_higher) & ALL_CARDS)


@inlined
def _take(game: Game, state: State, card: int, source: int) -> None:
    if source == CELL:
        state.parked ^= card & ~state.parked_twice
        state.parked_twice &= ~card
    elif source == HOME:
        state.half_home ^= card & ~state.home
        state.home &= ~card
    else:
        pile = state.piles[source] ^ card
        state.piles[source] = pile if pile & RUN else game.floors[floor_of(pile)].pile


@inlined
def _put(state: State, card: int, target: int) -> None:
    if target == CELL:
        state.parked_twice |= card & state.parked
        state.parked |= card
    elif target == HOME:
        state.home |= card & state.half_home
        state.half_home |= card
    else:
        state.piles[target] |= card


@inlined
def move(game: Game, state: State, card: int, source: int, target: int) -> None:
    """Make one legal move. The card is given as a set of one."""
    _take(game, state, card, source)
    _put(state, card, target)
    # Every line sends each card home once, so those moves tell no line from another.
    state.moves += (target != HOME) + (source == HOME)
    if game.tracing:
        game.trail[game.trail_size] = encode(first(card), source, target)
        game.trail_size += 1


@inlined
def uncovered(game: Game, state: State) -> int:
    cards = state.parked
    for slot in range(game.piles):
        cards |= lowest(state.piles[slot])
    return int(cards)
