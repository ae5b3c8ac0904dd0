"""A position as text that `parse_board` and Freecell Solver both read."""

from ..cards import RANKS, SUITS
from ..position import Position


def format_board(position: Position) -> str:
    rules = position.rules
    heights = (
        f"{SUITS[slot % 4]}-{RANKS[rank - 1] if rank else 0}"
        for slot, rank in enumerate(position.foundations)
    )
    lines = [["Foundations:", *heights]]
    if rules.cells:
        lines.append(["Freecells:", *(str(card or "-") for card in position.cells)])
    for cards, down in zip(position.tableau, position.hidden, strict=True):
        lines.append([":", *(f"<{card}>" for card in cards[:down]), *map(str, cards[down:])])
    if rules.stock_size:
        lines.append(["Talon:", *map(str, reversed(position.stock))])
        lines.append(["Waste:", *map(str, position.waste)])
    return "".join(" ".join(line) + "\n" for line in lines)
