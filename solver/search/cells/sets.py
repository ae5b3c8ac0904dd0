"""The sets of cards that only this search needs."""

from ..jit import inlined

ACES = 0xF << 4
TWOS = 0xF << 8
#: The four bits under the Aces: the "card" on top of each empty foundation.
RANK_ZERO = 0xF
#: Every rank of the first suit, rank zero included.
ONE_SUIT = 0x11111111111111
BLACK_OF_RANK, RED_OF_RANK = 0b1001, 0b0110
#: Shifting a set left by this raises each card by one rank.
RANK = 4


@inlined
def lowest(cards: int) -> int:
    """The set of the lowest card alone; empty for an empty set."""
    return cards & -cards


@inlined
def colour_pairs(cards: int) -> tuple[int, int]:
    """The cards at whose rank the set holds both suits: of their own colour, and of the other."""
    black = cards & cards >> 3 & ONE_SUIT
    red = cards >> 1 & cards >> 2 & ONE_SUIT
    return black * BLACK_OF_RANK | red * RED_OF_RANK, black * RED_OF_RANK | red * BLACK_OF_RANK


@inlined
def scramble(value: int) -> int:
    value = (value ^ value >> 31) * 0x3C79AC492BA7B653
    value = (value ^ value >> 29) * 0x1C69B3F74AC4AE35
    return value ^ value >> 32
