"""Dead ends that the table can announce without the solver."""

from collections.abc import Hashable, Iterator

from ..notation import FOUNDATION, TABLEAU, WASTE, Move
from ..position import Cards, Position
from .moves import Openings, apply, card_moves

#: The search for circles runs on every move, so it gives up (and says nothing) beyond this.
CIRCLE_LIMIT = 40


def is_stuck(position: Position) -> bool:
    """No card can move, and none that the stock can still show could."""
    return not any(card_moves(position)) and not _stock_helps(position)


def goes_in_circles(position: Position) -> bool:
    """Whether moves remain, but it is proved that none of them ever gets anywhere."""
    if _cells_can_free_a_card(position):
        return False
    home = sum(position.foundations)
    seen, pending = {position.shape}, [position]
    while pending:
        current = pending.pop()
        moves = []
        for move in card_moves(current):
            if _gets_somewhere(current, move, home):
                return False
            moves.append(move)
        if _stock_helps(current) or (not moves and current is position):
            return False
        for after in _unseen(current, moves, seen):
            if len(seen) > CIRCLE_LIMIT:
                return False
            pending.append(after)
    return True


def frees_a_card(position: Position, move: Move) -> bool:
    """Whether a move takes a whole run off a card that it is not built on."""
    source, _, size = move
    if source.kind != TABLEAU:
        return False
    return position.run_length(source.slot) == size < len(position.tableau[source.slot])


def _cells_can_free_a_card(position: Position) -> bool:
    """Whether some pile's top run fits into the free cells, which spares the search."""
    free = position.cells.count(None)
    return free > 0 and any(
        position.run_length(slot) <= min(free, len(cards) - 1)
        for slot, cards in enumerate(position.tableau)
    )


def _stock_helps(position: Position) -> bool:
    openings = Openings(position)
    return any(openings.for_single(card, WASTE) for card in within_reach(position))


def within_reach(position: Position) -> Cards:
    """The cards that turning the stock can bring to the top of the waste."""
    turns, to_come = position.rules.turns, position.stock[::-1]
    cards = to_come[turns - 1 :: turns] + to_come[-1:]
    if position.rules.redeal:
        cards += (position.waste + to_come)[turns - 1 :: turns]
    return cards


def _gets_somewhere(position: Position, move: Move, home: int) -> bool:
    """Whether the move brings more than `home` cards home, plays the waste or frees a card."""
    is_new_best = move.target.kind == FOUNDATION and sum(position.foundations) >= home
    return is_new_best or move.source == WASTE or frees_a_card(position, move)


def _unseen(position: Position, moves: list[Move], seen: set[Hashable]) -> Iterator[Position]:
    for move in moves:
        after = apply(position, move)
        if (shape := after.shape) not in seen:
            seen.add(shape)
            yield after
