"""A position as text that `parse_board` reads, and Freecell Solver too if it has the game."""

from ..cards import RANKS, SUITS
from ..covering.family import Covering
from ..notation import FOUNDATION, WASTE, Pile
from ..position import FAMILIES, Cards, Position
from ..spider import Spider
from .passes import pass_number


def format_board(position: Position) -> str:
    family = FAMILIES[position.rules.family]
    lines = _rows(position, family) if isinstance(family, Covering) else _piles(position)
    if position.rules.stock_size:
        lines.append(["Talon:", *map(str, reversed(position.stock))])
    if WASTE in position.piles:
        lines.append(["Waste:", *map(str, position.waste)])
    return "".join(" ".join(line) + "\n" for line in lines)


def _rows(position: Position, family: Covering) -> list[list[str]]:
    """As they lie on the table. Where cards may be face down, the places are wider."""
    rows: dict[int, str] = {}
    half = 3 if any(position.rules.face_down) else 2
    places = zip(family.places, position.tableau, position.hidden, strict=True)
    for (across, down), cards, hidden in places:
        word = f"<{cards[0]}>" if hidden else str(cards[0]) if cards else "--"
        rows[down] = rows.get(down, "").ljust(half * across - hidden) + word
    heading = [["Pass:", str(pass_number(position))]] if position.rules.passes else []
    return heading + [[row] for row in rows.values()]


def _piles(position: Position) -> list[list[str]]:
    rules = position.rules
    homes = [pile for pile in position.piles if pile.kind == FOUNDATION]
    if isinstance(FAMILIES[rules.family], Spider):
        homes = list(filter(position.cards, homes))
    lines = [["Foundations:", *(_height(pile, position.cards(pile)) for pile in homes)]]
    if rules.cells:
        lines.append(["Freecells:", *(str(card or "-") for card in position.cells)])
    for cards, down in zip(position.tableau, position.hidden, strict=True):
        lines.append([":", *(f"<{card}>" for card in cards[:down]), *map(str, cards[down:])])
    return lines


def _height(pile: Pile, cards: Cards) -> str:
    if not cards:
        return f"{SUITS[pile.slot % 4]}-0"
    return f"{SUITS[cards[-1].suit]}-{RANKS[cards[-1].rank - 1]}"
