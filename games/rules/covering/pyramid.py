"""Pyramid. The one number in `foundations` is how often the waste may still go back."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from ..building.moves import turn_stock
from ..cards import DECK, KING, Card
from ..descriptions import Choice, Layout, Purpose, StockAction
from ..errors import IllegalMoveError, gettext_noop
from ..notation import FOUNDATION, HOME, REDEAL, STOCK, TURN, WASTE, Line, Move, Pile
from ..position import Cards, Position
from ..row import Rules
from .family import Covering

_DISCARDS = Pile(FOUNDATION, 0)


class Pyramid(Covering):
    places = tuple((6 - row + 2 * index, row) for row in range(7) for index in range(row + 1))

    def lay_out(self, rules: Rules, order: Sequence[Card]) -> Position:
        return super().lay_out(rules, order)._replace(foundations=((rules.passes or 1) - 1,))

    def are_partners(self, card: Card, other: Card) -> bool:
        return card.rank + other.rank == KING

    def legal_moves(self, position: Position) -> list[Move]:
        turn = self.stock_move(position)
        return [turn, *self._card_moves(position)] if turn else self._card_moves(position)

    def check(self, position: Position, move: Move) -> Move:
        """A pair is named from the waste or from its lower place, and a King with a bare `f`."""
        source, target, size = move
        if STOCK in (source, target):
            return self._check_stock(position, move)
        if source.kind == FOUNDATION:
            raise IllegalMoveError(gettext_noop("Cards that have left do not come back."))
        card = self.lift(position, source, size)
        if target.kind == FOUNDATION:
            if card.rank != KING:
                raise _needs_partner(card)
            return Move(source, HOME)
        other = self.lift(position, target, 1)
        if not self.are_partners(card, other):
            raise IllegalMoveError(
                gettext_noop("The %(card)s and the %(other)s make %(sum)d, not 13."),
                card=card.label,
                other=other.label,
                sum=card.rank + other.rank,
            )
        return Move(source, target) if source.slot < target.slot else Move(target, source)

    def apply(self, position: Position, move: Move) -> Position:
        if move == TURN:
            return turn_stock(position)
        if move == REDEAL:
            left = position.foundations[0] - 1
            return position._replace(stock=position.waste[::-1], waste=(), foundations=(left,))
        position = self.without(position, move.source)
        return position if move.target.kind == FOUNDATION else self.without(position, move.target)

    def foundation(self, position: Position, slot: int) -> Cards:
        """The cards that have left, by rank: a position does not say in which order they went."""
        left = {
            *position.stock,
            *position.waste,
            *(cards[0] for cards in position.tableau if cards),
        }
        return tuple(card for card in DECK if card not in left)

    def layout(self, rules: Rules) -> Layout:
        return replace(super().layout(rules), discards=_DISCARDS, signs={_DISCARDS: "K"})

    def stock_move(self, position: Position) -> Move | None:
        if position.stock:
            return TURN
        return REDEAL if position.waste and position.foundations[0] else None

    def stock_action(self, position: Position) -> StockAction:
        left = position.foundations[0]
        return StockAction((WASTE,), refills_from=WASTE if left else None, refills=left)

    def choices(self, position: Position) -> dict[tuple[Pile, int], Choice]:
        """A click plays only a King. Any other card waits for the player to name its partner."""
        cards = self._in_play(position)
        return {
            (source, 1): Choice([_DISCARDS], _DISCARDS)
            if card.rank == KING
            else Choice([pile for pile, other in cards if self.are_partners(card, other)], None)
            for source, card in cards
        }

    def click(self, position: Position, source: Pile, size: int) -> Line:
        if source == STOCK:
            return (self._check_stock(position, TURN if position.stock else REDEAL),)
        return (self.check(position, Move(source, HOME, size)),)

    def is_stuck(self, position: Position) -> bool:
        to_come = position.stock + (position.waste if position.foundations[0] else ())
        wanted = {KING, *(KING - card.rank for _, card in self.uncovered(position))}
        return not self._card_moves(position) and all(card.rank not in wanted for card in to_come)

    def purpose(self, position: Position, line: Line) -> Purpose:
        move = line[0]
        if move == TURN:
            return Purpose(gettext_noop("Turns the next card of the stock."))
        if move == REDEAL:
            return Purpose(gettext_noop("Starts another pass through the stock."))
        after = self.apply(position, move)
        if self.won(after):
            return Purpose(gettext_noop("Clears the pyramid."))
        before = self.uncovered(position)
        freed = [each for each in self.uncovered(after) if each not in before]
        used = {pile for each in line[1:2] if STOCK not in each[:2] for pile in each[:2]}
        if card := next((card for pile, card in freed if pile in used), None):
            return Purpose(gettext_noop("Frees the %(card)s, which goes next."), card)
        if freed:
            return Purpose(gettext_noop("Frees the %(card)s."), freed[0][1])
        if move.source == WASTE:
            return Purpose(gettext_noop("Gets the %(card)s out of the waste."), position.waste[-1])
        template = gettext_noop("Takes the %(card)s out of the pyramid.")
        return Purpose(template, position.cards(move.source)[-1])

    def _in_play(self, position: Position) -> list[tuple[Pile, Card]]:
        return [(WASTE, card) for card in position.waste[-1:]] + self.uncovered(position)

    def _card_moves(self, position: Position) -> list[Move]:
        cards = self._in_play(position)
        return [Move(source, HOME) for source, card in cards if card.rank == KING] + [
            Move(source, target)
            for (source, card), (target, other) in combinations(cards, 2)
            if self.are_partners(card, other)
        ]

    def _check_stock(self, position: Position, move: Move) -> Move:
        if move == self.stock_move(position):
            return move
        if move == TURN:
            raise IllegalMoveError(gettext_noop("The stock is empty."))
        if move.source == STOCK:
            raise IllegalMoveError(
                gettext_noop("The stock turns onto the waste, one card at a time.")
            )
        if move != REDEAL:
            raise IllegalMoveError(gettext_noop("Cards cannot be put on the stock."))
        if position.stock:
            raise IllegalMoveError(gettext_noop("The waste goes back only to an empty stock."))
        if not position.waste:
            raise IllegalMoveError(gettext_noop("The stock and the waste are empty."))
        raise IllegalMoveError(gettext_noop("That was the last pass through the stock."))


def _needs_partner(card: Card) -> IllegalMoveError:
    return IllegalMoveError(
        gettext_noop("Only a King leaves alone. Pair the %(card)s with a card that makes 13."),
        card=card.label,
    )
