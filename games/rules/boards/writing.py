"""A position as text that `parse_board` and Freecell Solver both read."""

from ..cards import RANKS, SUITS
from ..notation import FOUNDATION, Pile
from ..position import Cards, Position


def format_board(position: Position) -> str:
    rules = position.rules
    homes = [pile for pile in position.piles if pile.kind == FOUNDATION]
    lines = [["Foundations:", *(_height(pile, position.cards(pile)) for pile in homes)]]
    if rules.cells:
        lines.append(["Freecells:", *(str(card or "-") for card in position.cells)])
    for cards, down in zip(position.tableau, position.hidden, strict=True):
        lines.append([":", *(f"<{card}>" for card in cards[:down]), *map(str, cards[down:])])
    if rules.stock_size:
        lines.append(["Talon:", *map(str, reversed(position.stock))])
        lines.append(["Waste:", *map(str, position.waste)])
    return "".join(" ".join(line) + "\n" for line in lines)


def _height(pile: Pile, cards: Cards) -> str:
    if not cards:
        return f"{SUITS[pile.slot % 4]}-0"
    return f"{SUITS[cards[-1].suit]}-{RANKS[cards[-1].rank - 1]}"
