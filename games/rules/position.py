"""A position, and the interface of the family whose rules apply to it.

Each needs the other, so they share a file.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from functools import cache
from typing import NamedTuple

from .cards import DECK, Card, card_of
from .descriptions import Choice, Layout, Purpose, StockAction
from .errors import IllegalMoveError, RulesError, gettext_noop
from .notation import CELL, FOUNDATION, HOME, STOCK, TABLEAU, WASTE, Line, Move, Pile
from .row import Rules, SendHome

Cards = tuple[Card, ...]
#: The cards of each pile as a player sees them, with None for a hidden one.
View = dict[Pile, tuple[Card | None, ...]]
#: Piles whose top card the player took back from a foundation.
Held = frozenset[Pile]


class Position(NamedTuple):
    """Every pile runs from bottom to top, so the stock's last card is turned next."""

    rules: Rules
    tableau: tuple[Cards, ...]
    #: How many cards at the bottom of each tableau pile are face down.
    hidden: tuple[int, ...]
    cells: tuple[Card | None, ...]
    #: In the building family, the rank on top of each foundation, or 0; foundation `i` takes suit
    #: `i % 4`. Another family may keep any whole numbers here, such as the passes it has left.
    foundations: tuple[int, ...]
    stock: Cards = ()
    waste: Cards = ()

    @property
    def won(self) -> bool:
        return FAMILIES[self.rules.family].won(self)

    @property
    def piles(self) -> tuple[Pile, ...]:
        """Every pile of this game: tableau, cells, stock, waste, foundations."""
        return FAMILIES[self.rules.family].piles(self.rules)

    @property
    def shape(self) -> Hashable:
        """A value that is equal for positions between which the rules make no difference."""
        return FAMILIES[self.rules.family].shape(self)

    def cards(self, pile: Pile) -> Cards:
        if pile.kind == TABLEAU:
            return self.tableau[pile.slot]
        if pile.kind == CELL:
            card = self.cells[pile.slot]
            return (card,) if card else ()
        if pile.kind == FOUNDATION:
            return FAMILIES[self.rules.family].foundation(self, pile.slot)
        return self.stock if pile == STOCK else self.waste

    def face_down(self, pile: Pile) -> int:
        if pile.kind == TABLEAU:
            return self.hidden[pile.slot]
        return len(self.stock) if pile == STOCK else 0

    def run_length(self, slot: int) -> int:
        """How many cards on top of a tableau pile are face up and form a run."""
        cards, parents = self.tableau[slot], self.rules.run_parents
        depth = len(cards) - 1
        while depth > self.hidden[slot] and cards[depth - 1] in parents[cards[depth]]:
            depth -= 1
        return len(cards) - depth if cards else 0

    def homes(self, card: Card) -> list[Pile]:
        """The foundations that take this card now, where they are built up by suit."""
        below = card.rank - 1
        slots = range(card.suit, len(self.foundations), 4)
        return [Pile(FOUNDATION, slot) for slot in slots if self.foundations[slot] == below]

    def tops(self) -> list[tuple[Pile, Card]]:
        """The top cards that are not home: tableau, cells, then the waste."""
        tops = [(Pile(TABLEAU, i), cards[-1]) for i, cards in enumerate(self.tableau) if cards]
        tops += [(Pile(CELL, i), card) for i, card in enumerate(self.cells) if card]
        return [*tops, (WASTE, self.waste[-1])] if self.waste else tops

    def foundation_tops(self) -> list[tuple[Pile, Card]]:
        """The top card of each foundation, where they are built up by suit."""
        heights = enumerate(self.foundations)
        return [(Pile(FOUNDATION, i), card_of(rank, i % 4)) for i, rank in heights if rank]


class Family(ABC):
    """How a kind of game is dealt, moved, won and shown.

    A family writes the abstract methods. The others work from those, or offer nothing, until it
    has something better. Callers use the functions of `moves.py`, which first refuse any move in
    a won game, from a pile to itself, or with a pile that the game lacks.
    """

    #: Targets that stand for a group of piles, as a bare `f` does.
    groups: tuple[Pile, ...] = (HOME,)

    @abstractmethod
    def lay_out(self, rules: Rules, order: Sequence[Card]) -> Position:
        """The starting position for shuffled decks."""

    @abstractmethod
    def legal_moves(self, position: Position) -> list[Move]: ...

    @abstractmethod
    def check(self, position: Position, move: Move) -> Move:
        """The move as `legal_moves` lists it, or IllegalMoveError, which names no hidden card."""

    @abstractmethod
    def apply(self, position: Position, move: Move) -> Position:
        """The position after a move that `check` has returned."""

    @abstractmethod
    def won(self, position: Position) -> bool: ...

    # What is shown

    def piles(self, rules: Rules) -> tuple[Pile, ...]:
        talon = (STOCK, WASTE) if rules.stock_size > 0 else ()
        return standard_piles(rules.piles, rules.cells, talon, rules.foundations)

    def foundation(self, position: Position, slot: int) -> Cards:
        return DECK[slot % 4 : position.foundations[slot] * 4 : 4]

    def visible(self, position: Position) -> View:
        seen = {}
        for pile in self.piles(position.rules):
            down = position.face_down(pile)
            seen[pile] = (None,) * down + position.cards(pile)[down:]
        return seen

    def layout(self, rules: Rules) -> Layout:
        piles = self.piles(rules)
        return Layout(
            reserve=tuple(pile for pile in piles if pile.kind not in (TABLEAU, FOUNDATION)),
            homes=tuple(pile for pile in piles if pile.kind == FOUNDATION),
            tableau=tuple(pile for pile in piles if pile.kind == TABLEAU),
        )

    def purpose(self, position: Position, line: Line) -> Purpose:
        """What the line's first move achieves, for a hint to say."""
        return Purpose(gettext_noop("Play the marked move."))

    # Gestures

    def stock_move(self, position: Position) -> Move | None:
        """The legal move that a click on the stock makes, if there is one."""
        return next((move for move in self.legal_moves(position) if STOCK in move[:2]), None)

    def stock_action(self, position: Position) -> StockAction:
        return StockAction()

    def choices(self, position: Position) -> dict[tuple[Pile, int], Choice]:
        """Unless a family says otherwise, a click plays the card's first legal move."""
        found: dict[tuple[Pile, int], Choice] = {}
        for source, target, size in self.legal_moves(position):
            if STOCK not in (source, target):
                found.setdefault((source, size), Choice([], target)).targets.append(target)
        return found

    def click(self, position: Position, source: Pile, size: int) -> Line:
        if source == STOCK:
            if move := self.stock_move(position):
                return (move,)
            raise IllegalMoveError(gettext_noop("The stock cannot be turned now."))
        choice = self.choices(position).get((source, size))
        if choice is None or choice.click is None:
            raise IllegalMoveError(gettext_noop("That card has nowhere to go."))
        return self.drag(position, Move(source, choice.click, size))

    def drag(self, position: Position, move: Move) -> Line:
        return (self.check(position, move),)

    # Moves that the table makes by itself

    def is_safe(self, position: Position, card: Card) -> bool:
        return False

    def send_home(self, position: Position, mode: SendHome, held: Held) -> Line:
        return ()

    def send_home_along(self, position: Position, mode: SendHome, line: Iterable[Move]) -> Line:
        return ()

    def can_finish(self, position: Position) -> bool:
        return False

    def finish(self, position: Position) -> Line:
        return ()

    # Dead ends

    def is_stuck(self, position: Position) -> bool:
        """Asked only of a position that is not won."""
        return not self.legal_moves(position)

    def goes_in_circles(self, position: Position) -> bool:
        return False

    def shape(self, position: Position) -> Hashable:
        return position


class _Families(dict[str, Family]):
    def __missing__(self, name: str) -> Family:
        raise RulesError(
            "There is no family “%(name)s”. The families are: %(names)s.",
            name=name,
            names=", ".join(self),
        )


#: Each family, by the name that its rows give. `variants.py` fills it.
FAMILIES = _Families()


@cache
def standard_piles(
    tableau: int, cells: int, talon: tuple[Pile, ...], foundations: int
) -> tuple[Pile, ...]:
    return (
        *(Pile(TABLEAU, slot) for slot in range(tableau)),
        *(Pile(CELL, slot) for slot in range(cells)),
        *talon,
        *(Pile(FOUNDATION, slot) for slot in range(foundations)),
    )
