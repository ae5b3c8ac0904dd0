"""Putting a card on a pile, and what that costs."""

from games.rules.cards import KING

from ..jit import inlined
from ..parts.keys import mix
from ..parts.places import builds_on
from ..parts.records import Record, Records
from ..parts.sets import lower_than, popcount, suit_of
from .records import EMPTY
from .waiting import runs_waiting

#: So many piles are needed for digging out cards, and so are not counted as room for runs.
_WORKING_PILES = 4


@inlined
def _link(game: Record, links: Records, under: int, card: int, joined: bool) -> int:
    """A new link, which costs what the pile under it does."""
    at: int = game.links
    game.links += 1
    links[at] = links[under]
    link = links[at]
    link.key = mix(link.key + 2 * card + joined)
    link.under, link.card = under, card
    link.height += 1
    link.run = link.run + 1 if joined else 1
    link.pairs |= link.cards & 1 << card
    link.cards |= 1 << card
    return at


@inlined
def put_on_pile(game: Record, links: Records, under: int, card: int, face_down: bool) -> int:
    """The tableau pile with one more card; `face_down` is said of the card that it covers."""
    below, rank = links[under], card >> 2
    fits = builds_on(game, card, below.card)
    at = _link(game, links, under, card, fits and not face_down)
    blocked = below.cards & lower_than(card)
    cost = game.pile_card + game.pile_low * (KING - rank) + game.face_down * face_down
    cost += game.pile_blocks * (blocked != 0)
    cost += game.pile_blocks_suit * (blocked & suit_of(card) != 0)
    if under == EMPTY:
        cost += game.base_low * (KING - rank)
    elif fits:
        cost += game.on_break * (below.mess != 0)
    else:
        cost += game.pile_break + game.break_rise * max(rank - (below.card >> 2), 0)
        links[at].mess = links[at].key | 1
    links[at].cost += cost
    return at


@inlined
def put_on_waste(game: Record, links: Records, under: int, card: int) -> int:
    below, rank = links[under], card >> 2
    at = _link(game, links, under, card, False)
    link, blocked = links[at], below.cards & lower_than(card)
    cost = game.waste_card + game.waste_low * (KING - rank)
    cost += game.waste_blocks * (blocked != 0)
    cost += game.waste_blocks_suit * popcount(blocked & suit_of(card))
    cost += game.waste_twin * (below.cards >> card & 1)
    if under != EMPTY and rank > below.card >> 2:
        cost += game.waste_holds_next if builds_on(game, below.card, card) else game.waste_rise
    if game.waste_strain:
        runs = runs_waiting(link.cards, link.pairs)
        cost += game.waste_strain * max(runs + _WORKING_PILES - game.piles, 0)
    link.cost += cost
    return at
