"""A small family that shares no rule with the building family, to prove the interface.

Six cards lie in a pyramid. An uncovered one goes to the waste if its colour differs from the top
card's. The stock turns three cards at a time, and takes the waste back. Clearing the pyramid wins.
"""

from dataclasses import dataclass, replace

import pytest

from games.rules import (
    FAMILIES,
    REDEAL,
    STOCK,
    TABLEAU,
    TURN,
    VARIANTS,
    WASTE,
    Family,
    IllegalMoveError,
    Move,
    Pile,
    Position,
    Rules,
    StockAction,
)

PLACES = [(2, 0), (1, 1), (3, 1), (0, 2), (2, 2), (4, 2)]
COVERS = {0: (1, 2), 1: (3, 4), 2: (4, 5)}


@dataclass(frozen=True)
class StepsRules(Rules):
    turns: int = 3

    @property
    def foundations(self):
        return 0


STEPS = StepsRules(slug="steps", name="Steps", decks=1, pile_sizes=(1,) * 6, family="steps")


class Steps(Family):
    def lay_out(self, rules, order):
        tableau = tuple((card,) for card in order[:6])
        return Position(rules, tableau, (1, 1, 1, 0, 0, 0), (), (), stock=tuple(order[:5:-1]))

    def legal_moves(self, position):
        moves = [Move(Pile(TABLEAU, slot), WASTE) for slot in range(6)]
        return [move for move in (*moves, TURN, REDEAL) if not self._objection(position, move)]

    def check(self, position, move):
        if objection := self._objection(position, move):
            raise IllegalMoveError(objection)
        return move

    def apply(self, position, move):
        stock, waste, turns = position.stock, position.waste, position.rules.turns
        if move == TURN:
            return position._replace(stock=stock[:-turns], waste=waste + stock[-turns:][::-1])
        if move == REDEAL:
            return position._replace(stock=waste[::-1], waste=())
        tableau = tuple(
            () if slot == move.source.slot else pile for slot, pile in enumerate(position.tableau)
        )
        hidden = tuple(int(any(tableau[by] for by in COVERS.get(slot, ()))) for slot in range(6))
        waste += position.cards(move.source)
        return position._replace(tableau=tableau, hidden=hidden, waste=waste)

    def won(self, position):
        return not any(position.tableau)

    def click(self, position, source, size):
        """A click on the waste turns the stock too."""
        return super().click(position, STOCK if source == WASTE else source, size)

    def stock_action(self, position):
        return StockAction(deals_to=(WASTE,) * position.rules.turns, refills_from=WASTE)

    def layout(self, rules):
        plain = super().layout(rules)
        return replace(plain, places=dict(zip(plain.tableau, PLACES, strict=True)), fans_waste=True)

    def _objection(self, position, move):
        if move in (TURN, REDEAL):
            return "" if bool(position.stock) == (move == TURN) else "The stock goes the other way."
        if (move.source.kind, move.target, move.size) != (TABLEAU, WASTE, 1):
            return "Cards go from the pyramid to the waste."
        if position.face_down(move.source) or not position.cards(move.source):
            return "No card is free there."
        if position.waste and position.waste[-1].red == position.cards(move.source)[0].red:
            return "The colours must differ."
        return ""


@pytest.fixture(autouse=True)
def steps(monkeypatch):
    """Makes Steps a game of the catalogue, in each test of a module that imports this."""
    monkeypatch.setitem(FAMILIES, "steps", Steps())
    monkeypatch.setitem(VARIANTS, "steps", STEPS)
