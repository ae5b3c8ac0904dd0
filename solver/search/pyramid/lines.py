"""From the pairs that a search has chosen to the moves of a person who makes them."""

from collections.abc import Iterator, Mapping

from games.rules import (
    HOME,
    STOCK,
    WASTE,
    Card,
    Move,
    Position,
    apply,
    legal_moves,
    stock_move,
)

from ..parts.records import NOWHERE, Records
from .outlines import Graph


def partners_to(position: Position, graph: Graph, nodes: Records, end: int) -> dict[Card, Card]:
    """For each card that leaves in a pair on the way to a node, the other one."""
    talon = position.waste + position.stock[::-1]
    partners: dict[Card, Card] = {}
    while end:
        node = nodes[end]
        taken, end = graph.steps[node["step"]], int(node["parent"])
        [card] = position.tableau[taken["place"]]
        if taken["other"] == NOWHERE:
            other = talon[int(nodes[end]["talon"] ^ node["talon"]).bit_length() - 1]
        else:
            [other] = position.tableau[taken["other"]]
        partners |= {card: other, other: card}
    return partners


def moves_for(position: Position, partners: Mapping[Card, Card]) -> Iterator[Move]:
    """Kings and those pairs as soon as they can go, with a turn of the stock only when none can.

    A card that leaves early is in nobody's way, so no pair is made later than the search made it.
    """
    while not position.won:
        due = [move for move in legal_moves(position) if _is_due(position, move, partners)]
        # The waste comes last, as the pyramid may be cleared without moving a King from there.
        due.sort(key=lambda move: move.source == WASTE)
        if not (move := due[0] if due else stock_move(position)):
            return
        yield move
        position = apply(position, move)


def _is_due(position: Position, move: Move, partners: Mapping[Card, Card]) -> bool:
    source, target, _ = move
    if STOCK in (source, target):
        return False
    return target == HOME or partners.get(position.cards(source)[-1]) == position.cards(target)[-1]
