"""Recognising a typed board as a known position, even if its piles or suits are in another order.

Only the face-up cards of the known position are compared, so a match says nothing of any other.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import permutations
from math import comb, log2, perm

from games.rules import Position, Rules, card_of, layout
from games.rules.cards import KING
from games.rules.position import Cards
from games.rules.row import Build

#: Two positions are alike if chance would give their common cards less than once in 2 ** this.
_UNLIKELY_BITS = 17
#: There are 23 other ways to name the suits, so a match under one of them must be rarer still.
_SWAPPED_BITS = _UNLIKELY_BITS + 5
#: What each suit becomes when only so many are told apart.
_MERGED = {4: (0, 1, 2, 3), 2: (3, 2, 2, 3), 1: (3, 3, 3, 3)}


def resembles_any(position: Position, views: Iterable[Position]) -> bool:
    return any(resembles(position, view) or _resembles_swapped(position, view) for view in views)


def resembles(position: Position, view: Position) -> bool:
    """Whether it looks just like `view`, or has more of its face-up cards than chance explains."""
    for suits in _suits_to_compare(position.rules, view.rules):
        typed, known = (_with_suits(each, _MERGED[suits]) for each in (position, view))
        if _look(typed) == _look(known) or _shares_cards(typed, known, suits, _UNLIKELY_BITS):
            return True
    return False


def _resembles_swapped(position: Position, view: Position) -> bool:
    """A line names piles, not cards, so it would also win the board with its suits swapped."""
    for suits in _suits_to_compare(position.rules, view.rules) - {1}:
        known = _with_suits(view, _MERGED[suits])
        if any(
            _shares_cards(each, known, suits, _SWAPPED_BITS) for each in _swaps(position, suits)
        ):
            return True
    return False


def _suits_to_compare(rules: Rules, other: Rules) -> set[int]:
    """As many as both games have, and ranks alone too where any suit can stand in for another.

    None across families, since a line of one is no use in another.
    """
    if rules.family != other.family:
        return set()
    suits = min(rules.suits, other.suits)
    return {suits, 1} if rules.build is Build.ANY or layout(rules).places else {suits}


@lru_cache(maxsize=4)
def _swaps(position: Position, suits: int) -> list[Position]:
    namings = set(permutations(_MERGED[suits])) - {_MERGED[suits]}
    return [_with_suits(position, naming) for naming in namings]


def _with_suits(position: Position, suits: Sequence[int]) -> Position:
    def renamed(cards: Cards) -> Cards:
        return tuple(card_of(card.rank, suits[card.suit]) for card in cards)

    tableau = tuple(map(renamed, position.tableau))
    return position._replace(tableau=tableau, waste=renamed(position.waste))


def _shares_cards(position: Position, view: Position, suits: int, bits: int) -> bool:
    shares = _shares_places if layout(view.rules).places else _shares_piles
    return shares(position, view, log2(KING * suits), bits)


def _shares_places(position: Position, view: Position, card_bits: float, bits: int) -> bool:
    """Cards that cover each other have no other order but their mirror image."""
    for tableau in (position.tableau, _mirrored(position)):
        places = zip(tableau, view.tableau, view.hidden, strict=True)
        same = [typed == known for typed, known, down in places if typed and known and not down]
        if sum(same) * card_bits - log2(2 * comb(len(same), sum(same))) >= bits:
            return True
    return False


def _mirrored(position: Position) -> tuple[Cards, ...]:
    places = layout(position.rules).places
    order = sorted(places, key=lambda pile: (places[pile][1], -places[pile][0]))
    return tuple(map(position.cards, order))


def _shares_piles(position: Position, view: Position, card_bits: float, bits: int) -> bool:
    matches = [
        [
            _cards_in_common(view.rules, cards[down:], other[down:], down)
            if cards and len(other) > down and other[down] == cards[down]
            else 0
            for other in position.tableau
        ]
        for cards, down in zip(view.tableau, view.hidden, strict=True)
    ]
    piles = max(position.rules.piles, view.rules.piles)
    in_place = [row[slot] for slot, row in enumerate(matches) if slot < len(row)]
    return _is_unlikely(in_place, piles, card_bits, bits, reordered=False) or _is_unlikely(
        _best_pairs(matches), piles, card_bits, bits, reordered=True
    )


def _look(position: Position) -> object:
    """All that is in view, in any order of piles. It matches when few dealt cards are left."""
    piles = zip(position.tableau, position.hidden, strict=True)
    shown = [(down, cards[down:]) for cards, down in piles]
    if layout(position.rules).places:
        # A typed waste may be only its top card.
        return shown, position.waste[-1:], len(position.stock)
    # Where suits may have been merged, a foundation counts only as filled or not.
    homes = [
        min(each, 1) if position.rules.build is Build.ANY else each for each in position.foundations
    ]
    return sorted(shown), sorted(homes), position.waste, len(position.stock)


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


def _is_unlikely(
    counts: list[int], piles: int, card_bits: float, bits: int, *, reordered: bool
) -> bool:
    """Whether chance would rarely give piles with these numbers of cards in common."""
    cards = 0
    for used, count in enumerate(sorted(filter(None, counts), reverse=True), start=1):
        cards += count
        ways = comb(piles, used) * (perm(piles, used) if reordered else 1)
        if cards * card_bits - log2(ways) >= bits:
            return True
    return False
