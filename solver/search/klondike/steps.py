"""The rules, for one card at a time."""

from games.rules.cards import KING

from ..jit import step
from ..parts.records import Record
from ..parts.sets import ALL_CARDS, popcount, suit_of
from .records import HOMEWARD, State
from .sets import KINGS, THIRDS, a_child, a_parent, below, pair


@step
def on_top(state: State) -> int:
    """The cards of the runs on top of the piles."""
    return ALL_CARDS & ~(state.talon | state.buried | state.home)


@step
def loose(state: State) -> int:
    return on_top(state) & ~state.anchors


@step
def has_place(game: Record, state: State, card: int) -> bool:
    """Whether some pile takes the card. Each loose card uses up one place of its kind."""
    if card >> 2 == KING:
        return bool(popcount(state.anchors) + popcount(loose(state) & KINGS) < game.piles)
    return popcount(on_top(state) & pair(a_parent(card))) > popcount(loose(state) & pair(card))


@step
def can_be_uncovered(state: State, card: int) -> bool:
    """Whether a card in a run is on top, or the cards on it can move over to its partner."""
    return popcount(on_top(state) & pair(card)) > popcount(loose(state) & pair(a_child(card)))


@step
def within_reach(game: Record, talon: int, waste: int) -> int:
    """With `waste` cards turned: every third from there on, every third of a new pass, the last."""
    if game.turns == 1:
        return talon
    stops = THIRDS | THIRDS << waste | 1 << popcount(talon)
    reach = count = 0
    for index in range(game.talon_size):
        card = game.order[index]
        is_left = talon >> card & 1
        count += is_left
        reach |= (is_left & stops >> count) << card
    return reach


@step
def can_play(game: Record, state: State, action: int) -> bool:
    card = action % HOMEWARD
    if action >= HOMEWARD:
        if state.home & suit_of(card) != below(card):
            return False
        if on_top(state) >> card & 1:
            return can_be_uncovered(state, card)
        return bool(state.reach >> card & 1)
    comes_back = game.take_back and state.home & suit_of(card) == below(card) | 1 << card
    movable = comes_back or (state.reach | state.anchors) >> card & 1 == 1
    return movable and has_place(game, state, card)


@step
def play(game: Record, state: State, action: int) -> State:
    card = action % HOMEWARD
    talon, anchors, buried, home, reach = state
    if anchors >> card & 1:
        anchors ^= 1 << card | game.next_anchor[card]
        buried &= ~game.uncovers[card]
    home = home | 1 << card if action >= HOMEWARD else home & ~(1 << card)
    if talon >> card & 1:
        talon ^= 1 << card
        reach = within_reach(game, talon, popcount(talon & game.turned_with[card]))
    return State(talon, anchors, buried, home, reach)


@step
def is_won(game: Record, state: State) -> bool:
    """With nothing buried, the lowest card can always go home if the talon cannot hold it back."""
    return not state.buried and (game.turns == 1 or not state.talon)
