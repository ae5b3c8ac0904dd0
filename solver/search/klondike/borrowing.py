"""The moves of the search when it turns three: one step, with the cards that it borrows first.

A loose card that goes home can come straight back, so the search sends every such card home. It
takes cards back only for a step that needs them, and only those that the step needs: a *loan*.
"""

from ..jit import step
from ..parts.records import Record
from ..parts.sets import last, popcount, suit_of
from .moves import IMPOSSIBLE, is_safe
from .records import HOMEWARD, State
from .sets import KINGS, a_parent, below, children, partner, partners
from .steps import loose, on_top


@step
def next_loan(game: Record, state: State, action: int) -> int:
    """Enlarge the loans in `game.loans` until one makes the step possible, or none is left."""
    card, hosts, guests = action % HOMEWARD, on_top(state), loose(state)
    if action >= HOMEWARD:
        hosts &= ~(1 << card)
    else:
        guests |= 1 << card
    while game.loan_count:
        game.loan_count -= 1
        loan: int = game.loans[game.loan_count]
        if popcount(state.anchors) + popcount((guests | loan) & KINGS) > game.piles:
            continue
        stranded = _without_place(guests | loan, hosts | loan)
        if not stranded:
            return loan
        one = a_parent(last(stranded))
        for parent in (one, partner(one)):
            if game.take_back and (state.home & ~loan) >> parent & 1 and not is_safe(state, parent):
                game.loans[game.loan_count] = loan | state.home & suit_of(parent) & ~below(parent)
                game.loan_count += 1
    return IMPOSSIBLE


@step
def _without_place(guests: int, hosts: int) -> int:
    """Those of the guests, Kings apart, that outnumber the hosts which they build on."""
    no_host = guests & ~children(hosts)
    one_host = guests & partners(guests) & ~children(hosts & partners(hosts))
    return (no_host | one_host) & ~KINGS
