"""The features by which the fair player judges a position. Each is a row of the weights.

Changing any of them makes the trained weights meaningless: see docs/solver-klondike.md.
"""

from itertools import accumulate
from typing import NamedTuple

from games.rules.cards import KING

from ..jit import inlined, step, word
from ..parts.records import Record
from ..parts.sets import ALL_CARDS, FACES, first, popcount, suit_of
from .records import State
from .sets import ACES, KINGS, THIRDS, a_parent, children, parents_of, partner, partners
from .steps import loose, on_top

# Where a card is. Those in the talon can be played now or later, only reached, or not even that.
HOME, BURIED, LOOSE, ANCHOR, LAST_ANCHOR, READY, LATER, UNWELCOME, OUT_OF_REACH = map(
    word, range(9)
)
#: The ways in which two partners can lie.
_PAIRS = 45

_SIZES = {
    "card": 13 * 9 * 3 * 3 * 3,
    "kin": 4 * _PAIRS * _PAIRS,
    "anchor": 13 * 7 * 3 * 3,
    "anchor_kin": 7 * _PAIRS * 9,
    "talon": 12 * 4 * 3 * 2 * 5 * 2,
    "neighbour": 13 * 3 * 14 * 3,
    "sizes": 22 * 25,
    "spaces": 7 * 4 * 3 * 3,
    "welcome": 3 * 2 * 22 * 12,
    "movable": 2 * 22 * 4 * 4,
    "playable": 25 * 25,
}
(
    _CARD,
    _KIN,
    _ANCHOR,
    _ANCHOR_KIN,
    _TALON,
    _NEIGHBOUR,
    _SIZE,
    _SPACES,
    _WELCOME,
    _MOVABLE,
    _PLAYABLE,
    FEATURES,
) = accumulate(_SIZES.values(), initial=0)


class Outlook(NamedTuple):
    """Sets of cards. "Later" is hopeful: it supposes that no play stands in another's way."""

    #: A pile would take them.
    fit_now: int
    fit_later: int
    #: A foundation would take them.
    due_now: int
    due_later: int
    #: Talon cards that can come to the top of the waste.
    reach_later: int


@step
def describe(player: Record, game: Record, state: State, turning: int) -> None:
    """Leave the features in `player.rows`. Of buried cards it reads only which ones they are."""
    spaces = game.piles - popcount(state.anchors | loose(state) & KINGS) - (turning > 0)
    outlook = _look_out(player, game, state, spaces)
    player.row_count = 0
    _describe_cards(player, game, state, outlook, spaces)
    _describe_talon(player, state, outlook)
    _describe_table(player, state, outlook, spaces, turning)


@inlined
def _note(player: Record, row: int) -> None:
    player.rows[player.row_count] = row
    player.row_count += 1


@inlined
def _has(cards: int, card: int) -> int:
    return cards >> card & 1


@inlined
def _pair_at(player: Record, card: int) -> int:
    one, other = player.whereabouts[card], player.whereabouts[partner(card)]
    return int(max(one, other) * (max(one, other) + 1) // 2 + min(one, other))


@step
def _look_out(player: Record, game: Record, state: State, spaces: int) -> Outlook:
    """Also lists the talon, and notes where each card is."""
    size = stops = 0
    for index in range(game.talon_size):
        card = game.order[index]
        player.talon[size + 1], player.talon_place[card] = card, size + 1
        stops |= _has(state.reach, card) << size + 1
        size += _has(state.talon, card)
    player.talon[size + 1] = 0

    top, built, last_anchors = on_top(state), loose(state), 0
    for card in range(FACES):
        is_last = _has(state.anchors, card) & (game.under[card] == 0)
        player.whereabouts[card] = _has(state.buried | state.anchors, card) + 2 * _has(top, card)
        player.whereabouts[card] += is_last
        last_anchors |= is_last << card
    fit_now = children(top) & ~(built | partners(built)) | KINGS * (spaces > 0)
    fit_now |= children(top & partners(top)) & ~(built & partners(built))
    due_now = (state.home << 4 | ACES) & ~state.home

    fit, due, reach, played, gaps = fit_now, due_now, state.reach, 0, 0
    known = 0
    # The three sets only grow, so their sum stays the same only when they all do.
    while known != fit + due + reach:
        known, fresh = fit + due + reach, (fit | due) & (reach | last_anchors) & ~played
        played |= fresh
        fit |= children(fit & reach) | KINGS * (fresh & last_anchors != 0)
        due |= (due & (top | reach)) << 4
        fresh &= state.talon
        while fresh:
            gaps |= 1 << player.talon_place[first(fresh)]
            fresh &= fresh - 1
        # A gap bares the card under it, and moves those after it to the next stop but one.
        second = gaps & gaps - 1
        fresh = gaps >> 1 | THIRDS << 1 & (gaps | -gaps) | THIRDS << 2 & (second | -second)
        fresh &= ~stops & (2 << size) - 2
        stops |= fresh
        while fresh:
            reach |= 1 << player.talon[first(fresh)]
            fresh &= fresh - 1

    ready = state.reach & (fit_now | due_now)
    for place in range(1, size + 1):
        card = player.talon[place]
        steps_nearer = _has(reach, card) + _has(played, card) + _has(ready, card)
        player.whereabouts[card] = OUT_OF_REACH - steps_nearer
    return Outlook(fit_now, fit, due_now, due, reach)


@step
def _describe_cards(
    player: Record, game: Record, state: State, outlook: Outlook, spaces: int
) -> None:
    cards = ALL_CARDS & ~state.home
    while cards:
        card = first(cards)
        cards &= cards - 1
        rank, lower = card >> 2, suit_of(card) & (1 << card) - 1
        fits = _has(outlook.fit_now, card) + _has(outlook.fit_later, card)
        due = _has(outlook.due_now, card) + _has(outlook.due_later, card)
        row = (((rank - 1) * 9 + player.whereabouts[card]) * 3 + fits) * 3 + due
        _note(player, _CARD + row * 3 + min(popcount(state.buried & lower), 2))
        parents = min(spaces, 3) if rank == KING else _pair_at(player, a_parent(card))
        if not _has(cards, partner(card)):
            row = ((rank > 3) + (rank > 8) + (rank == KING)) * _PAIRS + _pair_at(player, card)
            _note(player, _KIN + row * _PAIRS + parents)
        if _has(state.anchors, card):
            under = min(game.under[card], 6)
            _note(player, _ANCHOR + (((rank - 1) * 7 + under) * 3 + fits) * 3 + due)
            row = (under * _PAIRS + parents) * 9 + player.whereabouts[partner(card)]
            _note(player, _ANCHOR_KIN + row)


@step
def _describe_talon(player: Record, state: State, outlook: Outlook) -> None:
    now, later = outlook.fit_now | outlook.due_now, outlook.fit_later | outlook.due_later
    for place in range(1, popcount(state.talon) + 1):
        card, over = player.talon[place], player.talon[place + 1]
        row = ((place > 3) + (place > 6) + (place > 12)) * 3 + place % 3
        row = (row * 4 + player.whereabouts[card] - READY) * 3 + _has(now, card) + _has(later, card)
        row = row * 2 + (children(1 << card) & state.anchors != 0)
        row = row * 5 + (player.whereabouts[over] - READY if over else 4)
        _note(player, _TALON + row * 2 + _has(state.reach, card))
        kinship = 1 if (card ^ over) & 3 == 0 else 2 * _has(children(1 << over), card)
        row = (((card >> 2) - 1) * 3 + place % 3) * 14 + (over >> 2)
        _note(player, _NEIGHBOUR + row * 3 + kinship)


@step
def _describe_table(
    player: Record, state: State, outlook: Outlook, spaces: int, turning: int
) -> None:
    now, later = outlook.fit_now | outlook.due_now, outlook.fit_later | outlook.due_later
    buried, talon = min(popcount(state.buried), 21), min(popcount(state.talon), 24)
    _note(player, _SIZE + buried * 25 + talon)
    _note(player, _PLAYABLE + talon * 25 + min(popcount(outlook.reach_later & later), 24))
    row = (min(turning, 6) * 4 + min(spaces, 3)) * 3 + min(popcount(state.anchors & KINGS), 2)
    _note(player, _SPACES + row * 3 + min(popcount(state.talon & KINGS), 2))
    stage = 2 * buried + (turning > 0)
    row = stage * 4 + min(popcount(state.anchors & now), 3)
    _note(player, _MOVABLE + row * 4 + min(popcount(state.anchors & later), 3))
    wanted = parents_of((state.anchors | outlook.reach_later) & ~later)
    for kind, cards in enumerate((now, later, wanted)):
        _note(player, _WELCOME + (stage * 3 + kind) * 12 + min(popcount(state.buried & cards), 11))
