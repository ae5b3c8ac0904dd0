"""TriPeaks. It has no foundations: every card goes to the waste."""

from ..building.moves import turn_stock
from ..cards import KING, Card
from ..descriptions import Choice, Purpose, StockAction
from ..errors import IllegalMoveError, gettext_noop
from ..notation import STOCK, TURN, WASTE, Line, Move, Pile
from ..position import Position
from .family import Covering

_ROWS = ((3, 9, 15), (2, 4, 8, 10, 14, 16), range(1, 18, 2), range(0, 19, 2))
_ONE_PASS = StockAction(deals_to=(WASTE,))


class TriPeaks(Covering):
    groups = ()
    places = tuple((across, down) for down, row in enumerate(_ROWS) for across in row)

    def are_partners(self, card: Card, other: Card) -> bool:
        return abs(card.rank - other.rank) in (1, KING - 1)

    def legal_moves(self, position: Position) -> list[Move]:
        cards, top = self.uncovered(position), position.waste[-1]
        moves = [Move(source, WASTE) for source, card in cards if self.are_partners(card, top)]
        return [TURN, *moves] if position.stock else moves

    def check(self, position: Position, move: Move) -> Move:
        if move == TURN:
            if not position.stock:
                raise IllegalMoveError(gettext_noop("The stock is empty."))
        elif move.source == STOCK:
            raise IllegalMoveError(
                gettext_noop("The stock turns onto the waste, one card at a time.")
            )
        elif move.source == WASTE:
            raise IllegalMoveError(gettext_noop("Cards never leave the waste."))
        elif move.target != WASTE:
            raise IllegalMoveError(gettext_noop("A card from the peaks goes only onto the waste."))
        elif not self.are_partners(
            card := self.lift(position, move.source, move.size), position.waste[-1]
        ):
            raise IllegalMoveError(
                gettext_noop("The %(card)s is not one rank above or below the %(top)s."),
                card=card.label,
                top=position.waste[-1].label,
            )
        return move

    def apply(self, position: Position, move: Move) -> Position:
        if move == TURN:
            return turn_stock(position)
        waste = position.waste + position.cards(move.source)
        return self.without(position, move.source)._replace(waste=waste)

    def stock_action(self, position: Position) -> StockAction:
        return _ONE_PASS

    def choices(self, position: Position) -> dict[tuple[Pile, int], Choice]:
        top = position.waste[-1]
        return {
            (source, 1): Choice([WASTE], WASTE)
            if self.are_partners(card, top)
            else Choice([], None)
            for source, card in self.uncovered(position)
        }

    def click(self, position: Position, source: Pile, size: int) -> Line:
        return (self.check(position, TURN if source == STOCK else Move(source, WASTE, size)),)

    def is_stuck(self, position: Position) -> bool:
        tops = (*position.stock, position.waste[-1])
        return not any(
            self.are_partners(card, top) for _, card in self.uncovered(position) for top in tops
        )

    def purpose(self, position: Position, line: Line) -> Purpose:
        move = line[0]
        if move == TURN:
            return Purpose(gettext_noop("Turns the next card of the stock."))
        after = self.apply(position, move)
        if self.won(after):
            return Purpose(gettext_noop("Clears the last peak."))
        if not self.places[move.source.slot][1]:
            return Purpose(gettext_noop("Clears a peak."))
        if turned := sum(position.hidden) - sum(after.hidden):
            one, two = gettext_noop("Turns up a card."), gettext_noop("Turns up two cards.")
            return Purpose(one if turned == 1 else two)
        if line[1:] and line[1] != TURN:
            template = gettext_noop("Lets the %(card)s follow it.")
            return Purpose(template, position.cards(line[1].source)[-1])
        return Purpose(gettext_noop("Takes the %(card)s off the peaks."), after.waste[-1])
