"""The one-line form in which positions are stored. Stored games depend on it: only add to it.

Five fields joined by `|`: tableau piles joined by `/`, each with its face-down cards before a
`:`; cells, `-` for an empty one; foundation heights; stock; waste. Cards run from bottom to top.
"""

from collections.abc import Iterable

from .cards import BY_CODE, CODES, Card
from .position import Cards, Position
from .row import Rules


def encode(position: Position) -> str:
    piles = (
        f"{_write(cards[:down])}:{_write(cards[down:])}"
        for cards, down in zip(position.tableau, position.hidden, strict=True)
    )
    fields = (
        "/".join(piles),
        " ".join(CODES[card] if card else "-" for card in position.cells),
        " ".join(map(str, position.foundations)),
        _write(position.stock),
        _write(position.waste),
    )
    return "|".join(fields)


def decode(rules: Rules, text: str) -> Position:
    tableau, cells, foundations, stock, waste = text.split("|")
    piles = tableau.split("/")
    return Position(
        rules,
        tableau=tuple(_read(pile.replace(":", " ")) for pile in piles),
        hidden=tuple((pile.index(":") + 1) // 3 for pile in piles),
        cells=tuple(map(BY_CODE.get, cells.split())),
        foundations=tuple(map(int, foundations.split())),
        stock=_read(stock),
        waste=_read(waste),
    )


def _write(cards: Iterable[Card]) -> str:
    return " ".join(map(CODES.__getitem__, cards))


def _read(text: str) -> Cards:
    return tuple(map(BY_CODE.__getitem__, text.split()))
