"""Recognising a numbered deal by the order of its cards."""

from collections.abc import Sequence

from ..cards import DECK, Card
from ..dealing import INCREMENT, MAX_DEAL, MULTIPLIER, shuffled

#: The shuffle's lowest 17 bits run by themselves, and decide whether an index is odd or even.
_LOW = 2**17
#: A real deal leaves one or two. More would only let a made-up order waste time.
_MOST_GUESSES = 8


def is_numbered_deal(order: Sequence[Card]) -> bool:
    """Whether some deal number gives this order. Almost no other order of the cards has one."""
    steps, decks = _steps(order), len(order) // len(DECK)
    lows: Sequence[int] = range(_LOW)
    for times, plus, left, indexes in steps:
        if left % 2 == 0 and len(odd := {index % 2 for index in indexes}) == 1:
            lows = [low for low in lows if (low * times + plus) >> 16 & 1 in odd]
    numbers = [number for low in lows[:_MOST_GUESSES] for number in range(low, MAX_DEAL + 1, _LOW)]
    for times, plus, left, indexes in steps:
        numbers = [n for n in numbers if ((n * times + plus) % 2**31 >> 16) % left in indexes]
    return any(number and shuffled(number, decks) == list(order) for number in numbers)


def _steps(order: Sequence[Card]) -> list[tuple[int, int, int, set[int]]]:
    """For each card: how its state follows from the number, the cards left, and where it may lie.

    With two decks it is not known which twin was taken, so a place may hold one of several cards.
    """
    places = [{card} for card in DECK * (len(order) // len(DECK))]
    steps, times, plus = [], 1, 0
    for card in order:
        times, plus = times * MULTIPLIER % 2**31, (plus * MULTIPLIER + INCREMENT) % 2**31
        indexes = {index for index, cards in enumerate(places) if card in cards}
        steps.append((times, plus, len(places), indexes))
        for index in indexes:
            places[index] = places[-1] | (places[index] if len(indexes) > 1 else set())
        places.pop()
    return steps
