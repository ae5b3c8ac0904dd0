"""Moves: one step, with the talon cards that it needs before it and the safe cards after it.

The talon is the stock and the waste. Its cards can be reached at any time, so a win never has to
play one early. A talon card is therefore played only for a step that needs it, in one of three
ways: the step's card is built on it; it takes over the cards that lie on its partner, so that the
partner can go home; or it goes home first, because the step's card follows it on the foundation.

None of that holds when turning three, where each card that leaves the talon changes which others
can be reached. There no talon card is safe, and `borrowing` has the moves.
"""

from games.rules.cards import KING

from ..jit import step
from ..parts.records import Record
from ..parts.sets import ALL_CARDS, CLUBS, first, last, popcount, suit_of
from .records import HOMEWARD, State, Steps
from .sets import ACES, DIAMONDS, KINGS, a_parent, below, children, pair, partner
from .steps import can_be_uncovered, can_play, has_place, loose, on_top, play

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
        popcount(state.home & suit_of(parent)), popcount(state.home & suit_of(partner(parent)))
    )
    same_colour = popcount(state.home & suit_of(partner(card)))
    return rank <= 2 or (opposite >= rank - 2 and same_colour >= rank - 3)


@step
def candidate(game: Record, state: State, index: int) -> int:
    """The step with this index, or 0 if the position has none.

    Steps 0 to 3 send home the lowest card of a suit that is on a pile. Steps 4 to 7 take a card
    back from a foundation. The rest each move one anchor.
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
def single_steps(game: Record, state: State, steps: Steps) -> int:
    """List every step that can be played, those that go home first, and return their number."""
    count, tops = 0, state.home & ~(state.home >> 4)
    homeward = (state.home << 4 | ACES) & (state.reach | on_top(state))
    others = (state.reach | state.anchors | tops) & (children(on_top(state)) | KINGS)
    while homeward | others:
        if homeward:
            action = first(homeward) + HOMEWARD
            homeward &= homeward - 1
        else:
            action = first(others)
            others &= others - 1
            if tops >> action & 1 and is_safe(state, action):
                continue
        steps[count] = action
        count += can_play(game, state, action)
    return count


@step
def rungs_for(game: Record, state: State, action: int) -> int:
    """The talon cards that could give the step's card a place, or IMPOSSIBLE.

    A talon card may need another to lie on, and that one a third. Such a chain is a *ladder*, and
    the cards that could be part of it are its *rungs*.
    """
    card, rungs = action % HOMEWARD, 0
    if action >= HOMEWARD:
        if can_be_uncovered(state, card):
            return 0
        rungs = state.talon & 1 << partner(card)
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
    """The ranks at which the ladder can use either partner, each as its club or diamond."""
    return rungs & (rungs >> 3 & CLUBS | rungs >> 1 & DIAMONDS)


@step
def ladder_of(rungs: int, chosen: int) -> int:
    """The ladder that takes the `chosen` forks, and the partners of the other forks."""
    partners = (chosen & CLUBS) << 3 | (chosen & DIAMONDS) << 1
    return rungs & ~partners & ~(forks(rungs) & ~chosen)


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
    kept = game.blind & state.anchors | (state.talon if game.turns > 1 else 0)
    waiting = ALL_CARDS & ~state.home
    while waiting:
        card = first(waiting)
        if (
            can_play(game, state, card + HOMEWARD)
            and not kept >> card & 1
            and (is_safe(state, card) or (game.borrows and loose(state) >> card & 1))
        ):
            state = _note(game, state, card + HOMEWARD)
            kept |= game.blind & state.anchors
            waiting = ALL_CARDS & ~state.home
        else:
            waiting &= ~suit_of(card)
    return state


@step
def _note(game: Record, state: State, action: int) -> State:
    game.steps[game.step_count] = action
    game.step_count += 1
    return play(game, state, action)
