"""Which single moves are legal, and what they do."""

from collections.abc import Iterator
from typing import TypeVar

from ..cards import Card
from ..notation import CELL, FOUNDATION, REDEAL, TABLEAU, TURN, Move, Pile
from ..position import Position

T = TypeVar("T")


class Openings:
    """Where cards can land in one position, indexed once so that each look-up is quick."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.cells = [Pile(CELL, i) for i, card in enumerate(position.cells) if not card]
        self.spaces: list[Pile] = []
        self._by_top: dict[Card, list[Pile]] = {}
        for slot, cards in enumerate(position.tableau):
            piles = self._by_top.setdefault(cards[-1], []) if cards else self.spaces
            piles.append(Pile(TABLEAU, slot))

    def builds(self, card: Card) -> list[Pile]:
        """The piles whose top card this one builds on, from the left."""
        piles: list[Pile] = []
        for parent in self.position.rules.parents[card]:
            piles += self._by_top.get(parent, ())
        piles.sort()
        return piles

    def spaces_for(self, card: Card) -> list[Pile]:
        return self.spaces if self.position.rules.fills_space(card) else []

    def for_single(self, card: Card, source: Pile) -> list[Pile]:
        """Every target of a lone card, in the order that a click prefers them."""
        homes = [] if source.kind == FOUNDATION else self.position.homes(card)
        return homes + self.builds(card) + self.cells + self.spaces_for(card)


def card_moves(position: Position) -> Iterator[Move]:
    """Every legal move but those of the stock."""
    rules, openings = position.rules, Openings(position)
    for source, card in position.tops():
        for target in openings.for_single(card, source):
            yield Move(source, target)
    if rules.moves_runs:
        for slot, cards in enumerate(position.tableau):
            for size in range(2, position.run_length(slot) + 1):
                for target in openings.builds(cards[-size]) + openings.spaces_for(cards[-size]):
                    yield Move(Pile(TABLEAU, slot), target, size)
    if rules.take_back and not position.won:
        for source, card in position.foundation_tops():
            for target in openings.for_single(card, source):
                yield Move(source, target)


def stock_move(position: Position) -> Move | None:
    if position.stock:
        return TURN
    return REDEAL if position.rules.redeal and position.waste else None


def legal_moves(position: Position) -> list[Move]:
    turn = stock_move(position)
    return [turn, *card_moves(position)] if turn else list(card_moves(position))


def turn_stock(position: Position) -> Position:
    stock, turns = position.stock, position.rules.turns
    return position._replace(stock=stock[:-turns], waste=position.waste + stock[: -turns - 1 : -1])


def apply(position: Position, move: Move) -> Position:
    """The position after a move that is known to be legal and names its foundation."""
    rules, tableau, hidden, cells, foundations, stock, waste = position
    if move == TURN:
        return turn_stock(position)
    if move == REDEAL:
        return position._replace(stock=waste[::-1], waste=())

    source, target, size = move
    cards = position.cards(source)
    left, moved = cards[:-size], cards[-size:]
    if source.kind == TABLEAU:
        tableau = _put(tableau, source.slot, left)
        if left and hidden[source.slot] == len(left):
            hidden = _put(hidden, source.slot, len(left) - 1)
    elif source.kind == CELL:
        cells = _put(cells, source.slot, None)
    elif source.kind == FOUNDATION:
        foundations = _put(foundations, source.slot, len(left))
    else:
        waste = left

    if target.kind == TABLEAU:
        tableau = _put(tableau, target.slot, tableau[target.slot] + moved)
    elif target.kind == CELL:
        cells = _put(cells, target.slot, moved[0])
    else:
        foundations = _put(foundations, target.slot, moved[0].rank)
    return Position(rules, tableau, hidden, cells, foundations, stock, waste)


def _put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
