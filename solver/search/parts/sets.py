"""Sets of cards as 64-bit words: bit `rank * 4 + suit` stands for a card."""

from numba.core import cgutils

from games.rules import DECK

from ..jit import inlined, instruction

#: One more than the number of the highest card.
FACES = 56
ALL_CARDS = sum(1 << card for card in DECK)
CLUBS = sum(1 << card for card in DECK[::4])

#: How many cards a set holds.
popcount = instruction(lambda builder, cards: builder.ctpop(cards))
#: The lowest card of a set that is not empty.
first = instruction(lambda builder, cards: builder.cttz(cards, cgutils.false_bit))
#: The highest card of a set; -1 for an empty one.
last = instruction(
    lambda builder, cards: builder.sub(cards.type(63), builder.ctlz(cards, cgutils.false_bit))
)


@inlined
def suit_of(card: int) -> int:
    return CLUBS << (card & 3)


@inlined
def lower_than(card: int) -> int:
    """The cards of every lower rank."""
    return (1 << (card & ~3)) - 1
