"""Moves: one step, with the talon cards that it needs before it and the safe cards after it.

A talon card is never played by itself. It stays within reach for ever and takes no place there,
so any win can put off playing it until the very step that needs it: as a card to build on, as the
twin that bares a card, or on a foundation under a card from a pile.
"""

from games.rules.cards import KING

from ..jit import step
from ..parts.records import Record
from ..parts.sets import ALL_CARDS, CLUBS, first, last, popcount, suit_of
from .records import HOMEWARD, State
from .sets import DIAMONDS, a_parent, below, pair, twin
from .steps import can_be_bared, can_play, has_place, on_top, play

#: Where a set of talon cards is expected: no choice of them makes the step possible.
IMPOSSIBLE = -1


@step
def is_safe(state: State, card: int) -> bool:
    """Whether no win needs the card in a pile, so that it may go home and stay there.

    A card that would be built on it can go home instead, and so can any built on that one. This
    is the rule of `games.rules.is_safe`. The cards that it counts on are safe too, so they stay.
    """
    rank, parent = card >> 2, a_parent(card)
    opposite = min(
        popcount(state.home & suit_of(parent)), popcount(state.home & suit_of(twin(parent)))
    )
    partner = popcount(state.home & suit_of(twin(card)))
    return rank <= 2 or (opposite >= rank - 2 and partner >= rank - 3)


@step
def candidate(game: Record, state: State, index: int) -> int:
    """For each suit, the next card home that is not in the talon, then the card to take back.

    After those eight come the anchors. Gives 0 for no step.
    """
    suit = CLUBS << (index & 3)
    if index < 4:
        out = suit & ~state.home & ~state.talon
        return first(out) + HOMEWARD if out & -out & on_top(state) else 0
    if index < 8:
        home = suit & state.home
        return last(home) if game.take_back and home and not is_safe(state, last(home)) else 0
    anchors = state.anchors
    for _ in range(index - 8):
        anchors &= anchors - 1
    return first(anchors)


@step
def rungs_for(game: Record, state: State, action: int) -> int:
    """The talon cards that could make the step possible, built down in a ladder of one a rank."""
    card, rungs = action % HOMEWARD, 0
    if action >= HOMEWARD:
        if can_be_bared(state, card):
            return 0
        rungs = state.talon & 1 << twin(card)
        if not rungs:
            return IMPOSSIBLE
    while not has_place(game, state, card):
        if card >> 2 == KING or not state.talon & pair(a_parent(card)):
            return IMPOSSIBLE
        card = a_parent(card)
        rungs |= state.talon & pair(card)
    return rungs


@step
def forks(rungs: int) -> int:
    """The club or diamond of each rank at which either twin would do."""
    return rungs & (rungs >> 3 & CLUBS | rungs >> 1 & DIAMONDS)


@step
def ladder_of(rungs: int, chosen: int) -> int:
    """The ladder that takes the `chosen` forks, and the twins of the other forks."""
    twins = (chosen & CLUBS) << 3 | (chosen & DIAMONDS) << 1
    return rungs & ~twins & ~(forks(rungs) & ~chosen)


@step
def make_move(game: Record, state: State, action: int, ladder: int) -> State:
    game.step_count = 0
    while ladder:
        state = _note(game, state, last(ladder))
        ladder ^= 1 << last(ladder)
    while action >= HOMEWARD and below(action - HOMEWARD) & state.talon:
        state = _note(game, state, first(below(action - HOMEWARD) & state.talon) + HOMEWARD)
    return send_safe_cards(game, _note(game, state, action))


@step
def send_safe_cards(game: Record, state: State) -> State:
    waiting = ALL_CARDS & ~state.home
    while waiting:
        card = first(waiting)
        if can_play(game, state, card + HOMEWARD) and is_safe(state, card):
            state = _note(game, state, card + HOMEWARD)
            waiting = ALL_CARDS & ~state.home
        else:
            waiting &= ~suit_of(card)
    return state


@step
def _note(game: Record, state: State, action: int) -> State:
    game.steps[game.step_count] = action
    game.step_count += 1
    return play(game, state, action)
