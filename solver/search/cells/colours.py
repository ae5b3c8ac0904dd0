"""Searching by colour. On the piles, the 6♣ and the 6♠ (*partners*) are as good as each other.

Where a search makes no progress, it mostly meets the same few states with partners exchanged. So
three kinds of pass count such states as one.

- BLIND does no more than that. It may miss a win, but any that it finds is real.
- RELAXED marks two partners as swappable once neither is an anchor or in a floor. A state then
  stands for every arrangement of its swappable partners, and such a card may go home from either
  place. No other move looks at a suit, so the pass can follow every real line, and a loss is real.
  Its wins need not be.
- TRACKED is the same, but marks partners only when the cells have room to exchange them. It stores
  more states, and finds the losses that turn on which partner is buried.

All need piles that build in alternating colours, and the last two need one deck.
"""

from ..jit import inlined, step
from ..parts.sets import first, last, popcount
from .records import CELL, RELAXED, RUN, Game, State
from .sets import colour_pairs
from .state import free_cells


@inlined
def partner(card: int) -> int:
    return card ^ 3


@inlined
def blurred(pile: int, cards: int) -> int:
    """A pile in which each of these cards stands for its partner too."""
    either = ~colour_pairs(~pile)[0]
    return pile | either & cards


@inlined
def in_doubt(state: State) -> int:
    """The cards that may really lie where their partners do."""
    return colour_pairs(state.swappable & ~state.home)[0] & ~colour_pairs(state.parked)[0]


@step
def note_swaps(game: Game, state: State) -> None:
    """Marking too many partners only adds wins, so no proof of loss depends on this."""
    moved = state.parked
    for slot in range(game.piles):
        pile = state.piles[slot]
        moved |= pile & RUN ^ 1 << last(pile & RUN) if pile > RUN else pile
    pairs = colour_pairs(moved)[0]
    state.swappable = pairs if game.sight == RELAXED else pairs & state.swappable
    pairs &= ~state.swappable
    while pairs:
        pair = 1 << first(pairs) | 1 << partner(first(pairs))
        pairs ^= pair
        if _cells_to_exchange(game, state, pair) <= free_cells(game, state):
            state.swappable |= pair


@step
def _cells_to_exchange(game: Game, state: State, pair: int) -> int:
    cells = 1 if pair & ~state.parked else 0
    for slot in range(game.piles):
        pile = state.piles[slot]
        if pile & pair:
            cells += popcount(pile & (pile & pair) - 1)
    return cells


@step
def place_of(game: Game, state: State, card: int) -> int:
    """Where a card of the cells or the runs lies."""
    for slot in range(game.piles):
        if state.piles[slot] >> card & 1:
            return slot
    return CELL


@step
def exchange(game: Game, state: State, card: int) -> None:
    """Let a card that is in doubt change places with its partner."""
    pair = 1 << card | 1 << partner(card)
    if state.parked & pair:
        state.parked ^= pair
    for slot in range(game.piles):
        if state.piles[slot] & pair:
            state.piles[slot] ^= pair
