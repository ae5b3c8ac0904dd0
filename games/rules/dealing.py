"""Deal numbers: the Microsoft FreeCell shuffle, extended to two decks."""

import re
import unicodedata
from collections.abc import Sequence

from .cards import DECK, Card
from .errors import NotationError, excerpt, gettext_noop
from .position import FAMILIES, Position
from .row import Rules

MAX_DEAL = 2**31 - 1
MULTIPLIER, INCREMENT = 214013, 2531011

_TYPED_DEAL = re.compile(r"#? ?([0-9]+|[0-9]{1,3}([, '’])(?:[0-9]{2,3}\2)*[0-9]{3})")


def parse_deal(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= 10 and 1 <= int(text) <= MAX_DEAL):
        raise NotationError(
            gettext_noop("“%(text)s” is not a deal number. Deals run from 1 to 2,147,483,647."),
            text=excerpt(text),
        )
    return int(text)


def parse_typed_deal(text: str) -> int:
    """A deal number as people write it: `617`, `#617`, `11,982` or `11 982`."""
    typed = _TYPED_DEAL.fullmatch(unicodedata.normalize("NFKC", text).strip())
    return parse_deal(re.sub(r"\D", "", typed[1]) if typed else text)


def shuffled(number: int, decks: int) -> list[Card]:
    """The cards of a deal in the order that they go out. A number never changes its meaning."""
    state = parse_deal(str(number))
    deck, taken = list(DECK * decks), []
    while deck:
        state = (state * MULTIPLIER + INCREMENT) % 2**31
        index = (state >> 16) % len(deck)
        taken.append(deck[index])
        deck[index] = deck[-1]
        deck.pop()
    return taken


def rows(rules: Rules) -> list[list[int]]:
    """For each dealt row, the piles that get a card in it."""
    sizes = rules.pile_sizes
    return [[slot for slot, size in enumerate(sizes) if row < size] for row in range(max(sizes))]


def lay_out(rules: Rules, order: Sequence[Card]) -> Position:
    """The starting position for cards in this order."""
    return FAMILIES[rules.family].lay_out(rules, order)


def deal(rules: Rules, number: int) -> Position:
    return lay_out(rules, shuffled(number, rules.decks))
