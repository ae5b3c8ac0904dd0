"""How cards are related. A card's partner is the other card of its rank and colour."""

from games.rules.cards import KING

from ..jit import inlined, step
from ..parts.sets import ALL_CARDS, CLUBS, suit_of

DIAMONDS = CLUBS << 1
ACES = 0b1111 << 4
KINGS = 0b1111 << 4 * KING
#: Places in the talon, which count from 1: those at which a pass by threes stops.
THIRDS = sum(1 << place for place in range(0, 54, 3))


@step
def partner(card: int) -> int:
    return card ^ 3


@step
def pair(card: int) -> int:
    """The card and its partner."""
    return 1 << card | 1 << partner(card)


@step
def a_parent(card: int) -> int:
    """One of the two cards that this one builds on."""
    return (card + 4) ^ 1


@step
def a_child(card: int) -> int:
    return (card - 4) ^ 1


@step
def below(card: int) -> int:
    """The lower cards of its suit."""
    return suit_of(card) & (1 << card) - 1


@inlined
def partners(cards: int) -> int:
    black = (cards & CLUBS) << 3 | cards >> 3 & CLUBS
    return black | (cards & DIAMONDS) << 1 | cards >> 1 & DIAMONDS


@inlined
def _other_colour(cards: int) -> int:
    cards |= partners(cards)
    return (cards & CLUBS) * 0b0110 | (cards >> 1 & CLUBS) * 0b1001


@inlined
def children(cards: int) -> int:
    """The cards that build on any of these."""
    return _other_colour(cards) >> 4 & ALL_CARDS


@inlined
def parents_of(cards: int) -> int:
    return _other_colour(cards) << 4 & ALL_CARDS
