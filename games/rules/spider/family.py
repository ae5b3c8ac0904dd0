"""Spider's answer to each question. A foundation holds 0, or its finished suit plus one."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from ..building import Building
from ..building.endings import CIRCLE_LIMIT
from ..building.moves import Openings
from ..cards import DECK, Card
from ..descriptions import Choice, Layout, StockAction
from ..errors import IllegalMoveError, gettext_noop
from ..notation import DEAL_ROW, HOME, STOCK, Line, Move, Pile
from ..position import Cards, Family, Position, standard_piles
from ..row import Rules
from . import moves, purposes


class Spider(Family):
    groups = (HOME, DEAL_ROW.target)

    legal_moves = staticmethod(moves.legal_moves)
    stock_move = staticmethod(moves.stock_move)
    apply = staticmethod(moves.apply)
    purpose = staticmethod(purposes.purpose)

    def check(self, position: Position, move: Move) -> Move:
        if move.target == DEAL_ROW.target and move != DEAL_ROW:
            raise IllegalMoveError(gettext_noop("Name the pile that the cards go to."))
        return moves.check(position, move)

    def lay_out(self, rules: Rules, order: Sequence[Card]) -> Position:
        return Building().lay_out(rules, [rules.dealt_as(card) for card in order])

    def won(self, position: Position) -> bool:
        return all(position.foundations)

    def piles(self, rules: Rules) -> tuple[Pile, ...]:
        return standard_piles(rules.piles, 0, (STOCK,), rules.foundations)

    def foundation(self, position: Position, slot: int) -> Cards:
        finished = position.foundations[slot]
        return DECK[finished - 1 :: 4] if finished else ()

    def layout(self, rules: Rules) -> Layout:
        return replace(super().layout(rules), long_piles=True)

    def stock_action(self, position: Position) -> StockAction:
        return StockAction(self.piles(position.rules)[: position.rules.piles], needs_cards=True)

    def choices(self, position: Position) -> dict[tuple[Pile, int], Choice]:
        openings, found = Openings(position), {}
        for source, size, card in moves.runs(position):
            targets = moves.targets(openings, card)
            found[source, size] = Choice(targets, targets[0] if targets else None)
        return found

    def click(self, position: Position, source: Pile, size: int) -> Line:
        if source == STOCK:
            return (moves.check(position, DEAL_ROW),)
        card = moves.lift(position, source, size)
        if not (targets := moves.targets(Openings(position), card)):
            raise IllegalMoveError(gettext_noop("The %(card)s has nowhere to go."), card=card.label)
        return (Move(source, targets[0], size),)

    def is_stuck(self, position: Position) -> bool:
        while not any(moves.card_moves(position)):
            if not moves.stock_move(position):
                return not self.won(position)
            position = moves.apply(position, DEAL_ROW)
        return False

    def goes_in_circles(self, position: Position) -> bool:
        """No move that can ever be made turns up a card, finishes a suit or allows a deal."""
        if moves.is_stranded(position):
            return any(moves.card_moves(position))
        seen, pending = {position.shape}, [position]
        while pending:
            current = pending.pop()
            if moves.stock_move(current):
                return False
            for move in moves.card_moves(current):
                after = moves.apply(current, move)
                if (after.hidden, after.foundations) != (position.hidden, position.foundations):
                    return False
                if (shape := after.shape) not in seen:
                    if len(seen) == CIRCLE_LIMIT:
                        return False
                    seen.add(shape)
                    pending.append(after)
        return any(moves.card_moves(position))

    def shape(self, position: Position) -> Hashable:
        """Which pile is which matters only while rows are still to be dealt."""
        piles = tuple(zip(position.tableau, position.hidden, strict=True))
        return (piles, position.stock) if position.stock else tuple(sorted(piles))
