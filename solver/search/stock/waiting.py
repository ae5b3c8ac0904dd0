"""How much room the cards need that wait for buried ones."""

from ..jit import inlined
from ..parts.sets import ALL_CARDS, popcount


@inlined
def _waiting_for(cards: int) -> int:
    """The other cards that are higher in their suit than one of these."""
    higher = cards << 4
    higher |= higher << 4
    higher |= higher << 8
    higher |= higher << 16
    higher |= higher << 32
    return higher & ALL_CARDS & ~cards


@inlined
def runs_waiting(buried: int, buried_twice: int) -> int:
    """How many runs in suit it takes to hold every card that waits for a buried one."""
    first, second = _waiting_for(buried), _waiting_for(buried_twice)
    once, twice = first | second, first & second
    return popcount(once & ~(once >> 4)) + popcount(twice & ~(twice >> 4))
