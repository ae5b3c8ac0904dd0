"""How cards are related. A card's partner is the other card of its rank and colour."""

from games.rules.cards import KING

from ..jit import step
from ..parts.sets import CLUBS, suit_of

DIAMONDS = CLUBS << 1
KINGS = 0b1111 << 4 * KING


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
