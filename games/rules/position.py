"""Where every card lies."""

from collections.abc import Hashable
from functools import cache
from typing import NamedTuple

from .cards import DECK, KING, Card, card_of
from .notation import CELL, FOUNDATION, STOCK, TABLEAU, WASTE, Pile
from .variants import Rules

Cards = tuple[Card, ...]


class Position(NamedTuple):
    """Every pile runs from bottom to top, so the stock's last card is turned next."""

    rules: Rules
    tableau: tuple[Cards, ...]
    #: How many cards at the bottom of each tableau pile are face down.
    hidden: tuple[int, ...]
    cells: tuple[Card | None, ...]
    #: The rank on top of each foundation, 0 for none; foundation `i` takes suit `i % 4`.
    foundations: tuple[int, ...]
    stock: Cards = ()
    waste: Cards = ()

    @property
    def won(self) -> bool:
        return min(self.foundations) == KING

    @property
    def piles(self) -> tuple[Pile, ...]:
        """Every pile of this game: tableau, cells, stock, waste, foundations."""
        rules = self.rules
        return _piles(rules.piles, rules.cells, rules.stock_size > 0, rules.foundations)

    @property
    def shape(self) -> Hashable:
        """The position without regard to which pile or cell is which."""
        piles = tuple(sorted(zip(self.tableau, self.hidden, strict=True)))
        cells = tuple(sorted(filter(None, self.cells)))
        return piles, cells, self.foundations, self.stock, self.waste

    def cards(self, pile: Pile) -> Cards:
        if pile.kind == TABLEAU:
            return self.tableau[pile.slot]
        if pile.kind == CELL:
            card = self.cells[pile.slot]
            return (card,) if card else ()
        if pile.kind == FOUNDATION:
            return DECK[pile.slot % 4 : self.foundations[pile.slot] * 4 : 4]
        return self.stock if pile == STOCK else self.waste

    def face_down(self, pile: Pile) -> int:
        if pile.kind == TABLEAU:
            return self.hidden[pile.slot]
        return len(self.stock) if pile == STOCK else 0

    def run_length(self, slot: int) -> int:
        """How many cards on top of a tableau pile are face up and descend by the build rule."""
        cards, parents = self.tableau[slot], self.rules.parents
        depth = len(cards) - 1
        while depth > self.hidden[slot] and cards[depth - 1] in parents[cards[depth]]:
            depth -= 1
        return len(cards) - depth if cards else 0

    def homes(self, card: Card) -> list[Pile]:
        """The foundations that take this card now."""
        below = card.rank - 1
        slots = range(card.suit, len(self.foundations), 4)
        return [Pile(FOUNDATION, slot) for slot in slots if self.foundations[slot] == below]

    def tops(self) -> list[tuple[Pile, Card]]:
        """The uncovered cards that are not home: tableau, cells, then the waste."""
        tops = [(Pile(TABLEAU, i), cards[-1]) for i, cards in enumerate(self.tableau) if cards]
        tops += [(Pile(CELL, i), card) for i, card in enumerate(self.cells) if card]
        return [*tops, (WASTE, self.waste[-1])] if self.waste else tops

    def foundation_tops(self) -> list[tuple[Pile, Card]]:
        heights = enumerate(self.foundations)
        return [(Pile(FOUNDATION, i), card_of(rank, i % 4)) for i, rank in heights if rank]


@cache
def _piles(tableau: int, cells: int, stock: bool, foundations: int) -> tuple[Pile, ...]:
    return (
        *(Pile(TABLEAU, slot) for slot in range(tableau)),
        *(Pile(CELL, slot) for slot in range(cells)),
        *((STOCK, WASTE) if stock else ()),
        *(Pile(FOUNDATION, slot) for slot in range(foundations)),
    )


def visible(position: Position) -> dict[Pile, tuple[Card | None, ...]]:
    """What a player may see, with None for each hidden card. Pages and the API get only this."""
    seen = {}
    for pile in position.piles:
        down = position.face_down(pile)
        seen[pile] = (None,) * down + position.cards(pile)[down:]
    return seen
