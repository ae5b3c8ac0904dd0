"""Recognising a typed board as a known position, even if its piles or suits are in another order.

Only the face-up cards of the known position are compared, so a match says nothing of any other.
"""

from collections.abc import Iterable
from itertools import permutations
from math import comb, log2, perm

from games.rules import DECK, Position, Rules, card_of
from games.rules.cards import KING
from games.rules.position import Cards

#: Two positions are alike if chance would give their common cards less than once in 2 ** this.
_UNLIKELY_BITS = 17
#: There are 23 other ways to name the suits, so a match under one of them must be rarer still.
_SWAPPED_BITS = _UNLIKELY_BITS + 5
_CARD_BITS = log2(len(DECK))


def resembles_any(position: Position, views: Iterable[Position]) -> bool:
    # A line names piles, not cards, so it would also win the board with its suits swapped.
    _same, *swapped = (_with_suits(position, suits) for suits in permutations(range(4)))
    return any(
        resembles(position, view)
        or any(_shares_cards(each, view, _SWAPPED_BITS) for each in swapped)
        for view in views
    )


def resembles(position: Position, view: Position) -> bool:
    """Whether it looks just like `view`, or has more of its face-up cards than chance explains."""
    return _look(position) == _look(view) or _shares_cards(position, view, _UNLIKELY_BITS)


def _with_suits(position: Position, suits: tuple[int, ...]) -> Position:
    piles = (
        tuple(card_of(card.rank, suits[card.suit]) for card in pile) for pile in position.tableau
    )
    return position._replace(tableau=tuple(piles))


def _shares_cards(position: Position, view: Position, bits: int) -> bool:
    matches = [
        [
            _cards_in_common(view.rules, cards[down:], other[down:], down)
            for other in position.tableau
        ]
        for cards, down in zip(view.tableau, view.hidden, strict=True)
    ]
    piles = max(position.rules.piles, view.rules.piles)
    in_place = [row[slot] for slot, row in enumerate(matches) if slot < len(row)]
    return _is_unlikely(in_place, piles, bits, reordered=False) or _is_unlikely(
        _best_pairs(matches), piles, bits, reordered=True
    )


def _look(position: Position) -> object:
    """All that is in view, in any order of piles. It matches when few dealt cards are left."""
    piles = zip(position.tableau, position.hidden, strict=True)
    shown = sorted((down, cards[down:]) for cards, down in piles)
    return shown, sorted(position.foundations), position.waste, len(position.stock)


def _cards_in_common(rules: Rules, shown: Cards, other: Cards, down: int) -> int:
    """How many face-up cards two piles share, counted from the lowest until they differ.

    Runs, and Kings at the bottom of a pile, are not counted, since unrelated games have them too.
    """
    count = 0
    for depth, (card, typed) in enumerate(zip(shown, other, strict=False)):
        if card != typed:
            break
        usual = rules.builds_on(card, shown[depth - 1]) if depth else card.rank == KING and not down
        count += not usual
    return count


def _best_pairs(matches: list[list[int]]) -> list[int]:
    """The cards in common when each pile is paired with one other, the most alike first."""
    pairs = [(n, row, slot) for row, each in enumerate(matches) for slot, n in enumerate(each) if n]
    counts, rows, slots = [], set(), set()
    for count, row, slot in sorted(pairs, reverse=True):
        if row not in rows and slot not in slots:
            counts.append(count)
            rows.add(row)
            slots.add(slot)
    return counts


def _is_unlikely(counts: list[int], piles: int, bits: int, *, reordered: bool) -> bool:
    """Whether chance would rarely give piles with these numbers of cards in common."""
    cards = 0
    for used, count in enumerate(sorted(filter(None, counts), reverse=True), start=1):
        cards += count
        ways = comb(piles, used) * (perm(piles, used) if reordered else 1)
        if cards * _CARD_BITS - log2(ways) >= bits:
            return True
    return False
