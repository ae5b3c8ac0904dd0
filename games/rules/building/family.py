"""The building family's answer to each question, most of them from the modules beside this."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from ..cards import KING, SUIT_SYMBOLS, Card
from ..dealing import rows
from ..descriptions import Layout, StockAction
from ..notation import WASTE
from ..position import Family, Position
from ..row import Rules
from . import automatic, endings, gestures, moves, purposes, refusals


class Building(Family):
    legal_moves = staticmethod(moves.legal_moves)
    stock_move = staticmethod(moves.stock_move)
    apply = staticmethod(moves.apply)
    check = staticmethod(refusals.check)
    purpose = staticmethod(purposes.purpose)

    choices = staticmethod(gestures.choices)
    click = staticmethod(gestures.click)
    drag = staticmethod(gestures.drag)

    is_safe = staticmethod(automatic.is_safe)
    send_home = staticmethod(automatic.send_home)
    send_home_along = staticmethod(automatic.send_home_along)
    can_finish = staticmethod(automatic.can_finish)
    finish = staticmethod(automatic.finish)

    is_stuck = staticmethod(endings.is_stuck)
    goes_in_circles = staticmethod(endings.goes_in_circles)

    def lay_out(self, rules: Rules, order: Sequence[Card]) -> Position:
        cards = iter(order)
        tableau: list[list[Card]] = [[] for _ in rules.pile_sizes]
        for row in rows(rules):
            for slot in row:
                tableau[slot].append(next(cards))
        cells = [next(cards) if slot < rules.dealt_cells else None for slot in range(rules.cells)]
        return Position(
            rules,
            tableau=tuple(map(tuple, tableau)),
            hidden=rules.face_down,
            cells=tuple(cells),
            foundations=(0,) * rules.foundations,
            stock=tuple(cards)[::-1],
        )

    def won(self, position: Position) -> bool:
        return min(position.foundations) == KING

    def layout(self, rules: Rules) -> Layout:
        plain = super().layout(rules)
        signs = {pile: SUIT_SYMBOLS[pile.slot % 4] for pile in plain.homes}
        kings = dict.fromkeys(plain.tableau, "K") if rules.kings_only else {}
        return replace(plain, signs=signs | kings, fans_waste=rules.turns > 1)

    def stock_action(self, position: Position) -> StockAction:
        rules = position.rules
        return StockAction((WASTE,) * rules.turns, refills_from=WASTE if rules.redeal else None)

    def shape(self, position: Position) -> Hashable:
        """It makes no difference which pile or cell is which."""
        piles = tuple(sorted(zip(position.tableau, position.hidden, strict=True)))
        cells = tuple(sorted(filter(None, position.cells)))
        return piles, cells, position.foundations, position.stock, position.waste
