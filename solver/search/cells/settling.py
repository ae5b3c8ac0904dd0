"""The moves that follow every step, because they can never cost a win."""

from ..jit import inlined
from ..parts.sets import first
from .colours import in_doubt, note_swaps
from .records import CELL, HOME, RELAXED, TRACKED, Game, State
from .sets import ACES, RANK, RANK_ZERO, TWOS, colour_pairs, lowest
from .state import move, uncovered, wanted


@inlined
def safe(game: Game, state: State) -> int:
    """The cards that can go home without costing a win, as soon as they are free to."""
    home = state.home | RANK_ZERO
    # With two decks, a card waits until its twin is sure of a place too.
    placed = home << RANK | ACES
    if game.by_suit:
        # The only card that could be put on it is home.
        return int(placed)
    own, opposite = colour_pairs(home)
    # Only an Ace could be put on a Two, and an Ace can go home instead.
    needless = ACES | TWOS
    if not game.take_back:
        # Every card that could be put on it is home for good.
        needless |= opposite << RANK
    if game.decks == 1:
        # A card that could be put on it can go home instead, as can any that could be put on that.
        needless |= opposite << 2 * RANK & own << 3 * RANK
    else:
        # A card could come back onto it, but only to hold cards that are all home.
        needless |= opposite << RANK & own << 2 * RANK
    return int(placed & needless)


@inlined
def _send_home(game: Game, state: State) -> None:
    while True:
        ready = wanted(state) & uncovered(game, state)
        if ready and not game.eager:
            # Where it can come back, a card in a cell loses nothing by going home.
            ready &= safe(game, state) | (state.parked if game.take_back else 0)
        if ready and state.swappable:
            # Only a card whose place is certain is sure to lose nothing by going.
            ready &= ~in_doubt(state)
        if not ready:
            return
        card, source = lowest(ready), CELL
        # The card in a cell goes before its twin on a pile, which might not be able to return.
        if not state.parked & card:
            for slot in range(game.piles):
                if lowest(state.piles[slot]) == card:
                    source = slot
        move(game, state, card, source, HOME)


@inlined
def _pack_pile(game: Game, state: State, slot: int) -> None:
    while state.piles[slot]:
        fitting = state.parked & game.children[first(state.piles[slot])]
        if not fitting:
            return
        move(game, state, lowest(fitting), CELL, slot)


@inlined
def settle(game: Game, state: State, favoured: int) -> None:
    """Send safe cards home, then empty the cells onto the piles, the favoured one first.

    Packing loses nothing: each card can return to the cell that it has just left.
    """
    _send_home(game, state)
    if state.parked:
        if favoured < game.piles:
            _pack_pile(game, state, favoured)
        for slot in range(game.piles):
            _pack_pile(game, state, slot)
    if game.sight in (RELAXED, TRACKED):
        note_swaps(game, state)
